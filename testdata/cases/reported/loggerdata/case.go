// A logger of the project's own takes a map and encodes it two calls later.
//
// Verdict: fails
// Path: Data["request"]
package loggerdata

import (
	"io"
	"net/http/httptest"

	"cases/reported/loggerdata/logs"
)

func Run() (bool, error) {
	r := httptest.NewRequest("GET", "/", nil)
	return true, logs.New(io.Discard).Info("served", logs.Data{"request": r})
}
