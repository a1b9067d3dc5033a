package e

type E struct {
	Msg   string
	Attrs []any
}

func (e E) Error() string             { return e.Msg }
func Wrap(msg string, a ...any) error { return E{msg, a} }
