package st

import "encoding/json"

type S struct{}

func (S) Put(kind string, v any) error {
	if kind == "memory" {
		return nil
	}
	_, err := json.Marshal(v)
	return err
}
