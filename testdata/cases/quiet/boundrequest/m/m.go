package m

import "encoding/json"
import "net/http"
import "errors"

type R struct {
	N   int
	Err error `json:",omitempty"`
}

func Fail(r *R) { r.Err = errors.New("x") }
func Bind(q *http.Request, v any) error {
	defer q.Body.Close()
	return json.NewDecoder(q.Body).Decode(v)
}
func Reply(w http.ResponseWriter, v any) { json.NewEncoder(w).Encode(v) }
