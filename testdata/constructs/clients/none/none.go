// Package none names no encoder and makes no logger.
package none

import (
	"log/slog"
	"sync"

	"constructs/kinds"
)

type Loose struct{ Extra any }

type Option func(*Loose)

type Counter struct{ n int }

type Sizer interface{ Size() int }

func (Counter) Size() int { return 0 }

func Cleared() Option                    { return func(l *Loose) { l.Extra = nil } }
func Counting(v any) func(*Counter)      { return func(c *Counter) { c.n++ } }
func Logger(l *slog.Logger) *slog.Logger { return l }
func Record(v any) *kinds.Recorder       { return nil }
func Listed(v any) kinds.Tree            { return nil }
func Guard(v any) *sync.Mutex            { return nil }
func Count() Counter                     { return Counter{} }
func Measured() (Counter, kinds.Plain)   { return Counter{}, kinds.Plain{} }
