// A generated API type has a marshaler that only adds the fields of a list to force. A reply has no such list, and is passed on by value.
//
// Verdict: fine
package forcedfields

import (
	"encoding/json"

	"cases/out"
	"cases/quiet/forcedfields/api"
)

type Notice struct {
	Room int
	Clip api.Clip
}

func publish(v any) ([]byte, error) { return json.Marshal(v) }

func Run() (bool, error) {
	clip, err := api.Get()
	if err != nil {
		return false, err
	}
	b, err := publish(Notice{Room: 4711, Clip: *clip})
	return out.Has(b, "4711", "ada"), err
}
