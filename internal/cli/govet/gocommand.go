package govet

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
)

// A goError is a failure of the go command, in its own words.
type goError struct{ output string }

func (e *goError) Error() string { return strings.TrimSpace(e.output) }

// stream runs the go command, hands each JSON value that it prints to each, and returns its standard error.
// A nil env is this program's environment.
func stream[T any](ctx context.Context, env, args []string, each func(T)) (string, error) {
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env, cmd.Stderr, cmd.WaitDelay = env, &stderr, time.Second
	cancelWithChildren(cmd)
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
		return "", &goError{stderr.String()}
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
