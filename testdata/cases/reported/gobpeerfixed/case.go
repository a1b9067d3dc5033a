// The server registers the type too.
//
// Verdict: fine
package gobpeerfixed

import (
	"bytes"
	"errors"
	"io"
	"net/rpc"
	"strings"

	"cases/out"
	"cases/reported/gobpeerfixed/screen"
)

// line replays what package client wrote. Linked in, the client would share its registration.
type line struct {
	io.Reader
	*io.PipeWriter
}

func Run() (bool, error) {
	s := &screen.Screen{}
	if err := rpc.Register(s); err != nil {
		return false, err
	}
	answers, w := io.Pipe()
	go rpc.ServeConn(line{strings.NewReader(recorded), w})
	answer, err := io.ReadAll(answers)
	if i := bytes.Index(answer, []byte("gob: ")); i >= 0 {
		return false, errors.New(string(answer[i:]))
	}
	return out.Has(s.Shown, "ada"), err
}
