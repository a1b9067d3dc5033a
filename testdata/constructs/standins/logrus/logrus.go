// Package logrus stands in for the library, with the names that the fixtures use.
package logrus

type (
	Fields        map[string]any
	Formatter     interface{ Format(*Entry) ([]byte, error) }
	JSONFormatter struct{}
	Logger        struct {
		Formatter Formatter
		Level     int
	}
	Entry       struct{ Logger *Logger }
	FieldLogger interface {
		WithField(key string, value any) *Entry
	}
)

func New() *Logger                                   { return nil }
func (*JSONFormatter) Format(*Entry) ([]byte, error) { return nil, nil }
func (*Logger) SetFormatter(Formatter)               {}
func (*Logger) WithField(key string, v any) *Entry   { return nil }
func (*Logger) WithFields(Fields) *Entry             { return nil }
func (*Entry) WithField(key string, v any) *Entry    { return nil }
func (*Entry) Info(args ...any)                      {}
