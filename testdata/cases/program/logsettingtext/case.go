// The logger is passed in, and nothing in view makes one that writes JSON.
//
// Verdict: fine
package logsettingtext

import (
	"bytes"
	"log/slog"
	"os/exec"

	"cases/out"
	"cases/program/logsettingtext/logs"
)

func announce(log *slog.Logger, cmd *exec.Cmd) { log.Info("starting", "command", cmd) }

func Run() (bool, error) {
	var b bytes.Buffer
	announce(logs.New(&b), &exec.Cmd{Path: "ada", Args: []string{"ada"}})
	return out.Has(b.Bytes(), "ada"), nil
}
