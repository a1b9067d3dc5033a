// One error is printed beside its own text. Another, in the same function, is encoded without it.
//
// Verdict: loses
// Path: ...["error"]
package besideanother

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"cases/out"
)

func Run() (bool, error) {
	first, second := errors.New("slow disk"), errors.New("ada is unknown")
	fmt.Fprintln(io.Discard, []any{first, first.Error()})
	b, err := json.Marshal(map[string]any{"error": second})
	return out.Has(b, "ada"), err
}
