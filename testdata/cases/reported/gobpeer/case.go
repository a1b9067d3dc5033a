// Only the client program registers the type that it sends in an interface. The server cannot decode it.
//
// Verdict: fails
// Path: Frame.Picture
package gobpeer

import (
	"bytes"
	"errors"
	"io"
	"net/rpc"
	"strings"

	"cases/out"
	"cases/reported/gobpeer/screen"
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
