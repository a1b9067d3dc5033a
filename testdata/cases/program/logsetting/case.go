// The logger is passed in. A setting read at run time makes it write JSON, in a package in view.
//
// Verdict: fails
// Path: Cmd.Cancel
package logsetting

import (
	"bytes"
	"errors"
	"log/slog"
	"os/exec"
	"strings"

	"cases/out"
	"cases/program/logsetting/logs"
)

func announce(log *slog.Logger, cmd *exec.Cmd) { log.Info("starting", "command", cmd) }

func Run() (bool, error) {
	var b bytes.Buffer
	announce(logs.New(&b, strings.ToLower("JSON")), &exec.Cmd{Path: "ada", Args: []string{"ada"}})
	if out.Has(b.Bytes(), "!ERROR") {
		return false, errors.New(b.String())
	}
	return out.Has(b.Bytes(), "ada"), nil
}
