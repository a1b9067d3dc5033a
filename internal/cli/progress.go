package cli

import (
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"time"

	"github.com/serialvet/serialvet/internal/cli/render"
)

// progressInterval is also the time for which a run shows nothing.
const progressInterval = time.Second

const eraseLine = "\r\x1b[K"

// showProgress keeps one line up to date with the count, until stop erases it.
func showProgress(terminal io.Writer, done *atomic.Int64) (stop func()) {
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		ticks := time.Tick(progressInterval)
		for shown := 0; ; shown++ {
			select {
			case <-ticks:
				_, _ = fmt.Fprintf(terminal, "%sserialvet: %s analyzed, with dependencies (%v)",
					eraseLine, render.Count(int(done.Load()), "package"), time.Duration(shown+1)*progressInterval)
			case <-stopping:
				if shown > 0 {
					_, _ = io.WriteString(terminal, eraseLine)
				}
				return
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok || os.Getenv("TERM") == "dumb" {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
