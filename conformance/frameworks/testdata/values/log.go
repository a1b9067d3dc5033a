package values

import (
	"bytes"
	"cmp"
	"errors"
	"regexp"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
)

// A Log is the output of a logger.
type Log struct{ buffer bytes.Buffer }

func (l *Log) Write(p []byte) (int, error) { return l.buffer.Write(p) }

var complaint = regexp.MustCompile(`unsupported type|invalid value|don't serialize to json`)

// After returns the outcome of a call that logs the secret. Loggers write an encoder's error in place of the value.
func (l *Log) After(call func()) error {
	l.buffer.Reset()
	err := trial.Caught(call)
	if output := l.buffer.String(); complaint.MatchString(output) {
		return errors.New(output)
	}
	return cmp.Or(err, trial.Kept(l.buffer.String()))
}
