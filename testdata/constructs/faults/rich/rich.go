// Package rich has errors that encode themselves.
package rich

type Error struct{ text string }

func (e *Error) Error() string                { return e.text }
func (e *Error) MarshalJSON() ([]byte, error) { return nil, nil }

var (
	open func(string) error
	size func(string) int
)

func Open(name string) error { return open(name) }
func Size(name string) int   { return size(name) }
func Cause(err error) error  { return open(err.Error()) }
