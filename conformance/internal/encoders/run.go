package encoders

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
)

// An Outcome is what an encoder did with one value.
type Outcome struct {
	Output []byte
	// Error is empty on success. A panic and a crash count as errors.
	Error string
}

// Main is the generated program. Its arguments are the name of one of the encoders and
// the index of the first value, and it prints an Outcome for each value.
func Main(all []Encoder, values []func() any) {
	debug.SetMaxStack(4 << 20) // some encoders recurse without end
	which := slices.IndexFunc(all, func(e Encoder) bool { return e.Name == os.Args[1] })
	first, err := strconv.Atoi(os.Args[2])
	if err != nil || which < 0 {
		log.Fatalf("bad arguments %q", os.Args[1:])
	}
	out := json.NewEncoder(os.Stdout)
	for _, value := range values[first:] {
		if err := out.Encode(all[which].Try(value())); err != nil {
			log.Fatal(err)
		}
	}
}

// Try encodes a value in this process.
func (e Encoder) Try(v any) (outcome Outcome) {
	defer func() {
		if r := recover(); r != nil {
			outcome = Outcome{Error: fmt.Sprint("panic: ", r)}
		}
	}()
	output, err := e.Encode(v)
	if err != nil {
		return Outcome{Error: "error: " + err.Error()}
	}
	return Outcome{Output: output}
}

// Run has the generated program encode its values, and starts it again after each crash.
func (e Encoder) Run(program string, values int) ([]Outcome, error) {
	var outcomes []Outcome
	for len(outcomes) < values {
		output, err := exec.Command(program, e.Name, strconv.Itoa(len(outcomes))).Output()
		for line := range bytes.Lines(output) {
			var outcome Outcome
			if err := json.Unmarshal(line, &outcome); err != nil {
				return nil, fmt.Errorf("the output for value %d: %w", len(outcomes), err)
			}
			outcomes = append(outcomes, outcome)
		}
		exit, exited := errors.AsType[*exec.ExitError](err)
		switch {
		case exited && bytes.Contains(exit.Stderr, []byte("fatal error: ")):
			_, cause, _ := strings.Cut(string(exit.Stderr), "fatal error: ")
			cause, _, _ = strings.Cut(cause, "\n")
			outcomes = append(outcomes, Outcome{Error: "crash: " + cause})
		case exited:
			return nil, fmt.Errorf("%s on value %d: %w\n%s", e.Name, len(outcomes), err, exit.Stderr)
		case err != nil:
			return nil, err
		case len(outcomes) < values:
			return nil, fmt.Errorf("%s gave %d outcomes for %d values", e.Name, len(outcomes), values)
		}
	}
	return outcomes, nil
}
