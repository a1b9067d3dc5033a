// A logging package makes text and JSON loggers of one type. This program wires the text one into a server that logs a request.
//
// Verdict: fine
package textloggerwired

import (
	"bytes"
	"net/http"

	"cases/out"
	"cases/quiet/textloggerwired/journal"
	"cases/quiet/textloggerwired/server"
)

func Run() (bool, error) {
	var b bytes.Buffer
	r, err := http.NewRequest("GET", "/ada", nil)
	if err != nil {
		return false, err
	}
	server.Handle(r, journal.NewText(&b))
	return out.Has(b.Bytes(), "/ada"), nil
}
