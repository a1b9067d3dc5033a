package govet

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/serialvet/serialvet/internal/cli/vettool"
)

// A goError is a failure of the go command, in its own words.
type goError struct{ command, output string }

func (e *goError) Error() string { return strings.TrimSpace(e.output) }

// stream runs the go command, hands each JSON value that it prints to each, and returns its standard error.
func stream[T any](ctx context.Context, args []string, each func(T)) (string, error) {
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Stderr = &stderr
	// An interrupt lets the go command remove its temporary files.
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 5 * time.Second
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return "", err
	}
	if err := cmd.Start(); err != nil {
		return "", fmt.Errorf("cannot run the go command: %w; install Go and put it on PATH", err)
	}
	decodeErr := decodeAll(stdout, each)
	if decodeErr != nil {
		_, _ = io.Copy(io.Discard, stdout) // or the go command would block
	}
	if err := cmd.Wait(); err != nil {
		if stderr.Len() == 0 {
			return "", fmt.Errorf("go %s: %w", args[0], err)
		}
		return "", &goError{args[0], stderr.String()}
	}
	if decodeErr != nil {
		return "", fmt.Errorf("cannot read the output of go %s: %w; check GOFLAGS for flags that change it", args[0], decodeErr)
	}
	return stderr.String(), nil
}

func decodeAll[T any](r io.Reader, each func(T)) error {
	for decoder := json.NewDecoder(r); ; {
		var value T
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		each(value)
	}
}

// CheckSetup returns an error if the Go in use is too new for this program, or the current folder is in no module.
func CheckSetup(ctx context.Context) error {
	var env map[string]string
	if _, err := stream(ctx, []string{"env", "-json", "GOVERSION", "GOMOD", "GOWORK"}, func(e map[string]string) { env = e }); err != nil {
		return err
	}
	if err := vettool.CheckGo(env["GOVERSION"]); err != nil {
		return err
	}
	if env["GOMOD"] == os.DevNull && (env["GOWORK"] == "" || env["GOWORK"] == "off") {
		return errors.New(`there is no go.mod in this folder or above it; run serialvet inside a module, or start one with "go mod init"`)
	}
	return nil
}

// diagnose adds the cause and the remedy to a failure of the go command.
func diagnose(ctx context.Context, err error) error {
	failure, ok := errors.AsType[*goError](err)
	if !ok {
		return err
	}
	if err := CheckSetup(ctx); err != nil {
		return err
	}
	if failure.command == "list" {
		return fmt.Errorf("cannot find the packages:\n%w\n%s", failure,
			`Check the patterns, go.mod and the build tags; "go list" with the same patterns shows what they name.`)
	}
	return fmt.Errorf("cannot analyze code that does not compile:\n%w\n%s", err, "Fix these errors, or leave those packages out.")
}
