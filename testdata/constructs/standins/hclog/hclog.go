// Package hclog stands in for the library, with the names that the fixtures use.
package hclog

type LoggerOptions struct {
	Name       string
	JSONFormat bool
}

type Logger interface {
	Info(msg string, args ...any)
	Named(name string) Logger
	Name() string
}

func New(*LoggerOptions) Logger { return nil }
