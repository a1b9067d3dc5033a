// A logger encodes its arguments only if the format is empty. The call, through an injected interface, has a constant format.
//
// Verdict: fine
package formatguard

import (
	"bytes"

	"cases/out"
	"cases/quiet/formatguard/journal"
	"cases/quiet/formatguard/settings"
)

func Run() (bool, error) {
	var b bytes.Buffer
	settings.New(journal.New(&b)).Port("ada")
	return out.Has(b.Bytes(), "ada", "invalid syntax"), nil
}
