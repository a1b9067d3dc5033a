// Two types have an error field of one name. A worker sets that of the task, and nothing sets that of the reply.
//
// Verdict: fine
package namesake

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"cases/evidence/namesake/model"
	"cases/evidence/namesake/worker"
	"cases/out"
)

func send(w io.Writer, r *model.Reply) error { return json.NewEncoder(w).Encode(r) }

func Run() (bool, error) {
	var task model.Task
	worker.Fail(&task, errors.New("no disk"))

	var b bytes.Buffer
	err := send(&b, &model.Reply{Text: "ada"})
	return out.Has(b.Bytes(), "ada"), err
}
