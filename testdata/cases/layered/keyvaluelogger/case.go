// A service logs keys and values through an interface. The backend that is wired writes them as a JSON object.
//
// Verdict: loses
// Path: ...Cause
package keyvaluelogger

import (
	"bytes"

	"cases/layered/keyvaluelogger/billing"
	"cases/layered/keyvaluelogger/jsonlog"
	"cases/out"
)

func Run() (bool, error) {
	var lines bytes.Buffer
	billing.NewService(jsonlog.New(&lines)).Charge("inv9")
	return out.Has(lines.Bytes(), "inv9", "card declined"), nil
}
