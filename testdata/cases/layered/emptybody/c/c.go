package c

import "encoding/json"
import "cases/layered/emptybody/u"

func Send(v any) ([]byte, error) {
	if u.IsEmpty(v) {
		return nil, nil
	}
	return json.Marshal(v)
}
