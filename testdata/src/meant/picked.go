package meant

import (
	"encoding/json"
	"errors"
	"io"
)

type Fault struct{ Code int }

func (f *Fault) Error() string { return "fault" }

type timeout struct{ after int }

func (t *timeout) Error() string { return "timeout" }

type output struct{ err error }

func (o output) isFault() bool {
	switch o.err.(type) {
	case *Fault:
		return true
	}
	return errors.Is(o.err, io.EOF)
}

func (o output) isTimeout() bool {
	var t *timeout
	return errors.As(o.err, &t)
}

func (o output) isEnd() bool {
	_ = Options{}
	return errors.Is(o.err, io.EOF)
}

func Picked(r io.Reader, isKnown bool) {
	_, err := r.Read(nil)
	if err == nil {
		return
	}
	o, other := output{err}, output{io.EOF}
	json.Marshal(o.err) // want `loses error`
	if isKnown || o.isFault() {
		json.Marshal(o.err)
		json.Marshal(&timeout{}) // want `loses timeout`
	} else {
		json.Marshal(o.err) // want `loses error`
	}
	if o.isFault() || isKnown {
		json.Marshal(o.err)
	}
	if isKnown || other.isFault() {
		json.Marshal(o.err) // want `loses error`
	}
	if isKnown || o.isTimeout() {
		json.Marshal(o.err) // want `loses error`
	}
	if isKnown || o.isEnd() {
		json.Marshal(o.err) // want `loses error`
	}
}

// An error is encoded to see whether it has anything to write.
func Details(w io.Writer) {
	err := errors.New("full")
	if data, _ := json.Marshal(err); len(data) > 2 {
		w.Write(data)
	}
	if data, _ := json.Marshal(err); string(data) != "{}" {
		w.Write(data)
	}
	if data, _ := json.Marshal(err); len(data) > 0 { // want `loses error`
		w.Write(data)
	}
	if data, _ := json.Marshal([]error{err}); len(data) > 2 { // want `loses \[\]error`
		w.Write(data)
	}
	data, _ := json.Marshal(err) // want `loses error`
	if n, _ := w.Write(nil); n > 2 {
		w.Write(data)
	}
}
