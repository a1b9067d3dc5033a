// Package cli is the serialvet command: its arguments, its subcommands and its exit status. No host links it.
package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/serialvet/serialvet/internal/cli/baseline"
	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/cli/render"
)

// The exit statuses.
const (
	exitClean    = 0
	exitFindings = 1
	exitFailed   = 2
)

// A command is one run of the program.
type command struct {
	stdout, stderr io.Writer
	options
	// setup asks the go command once, and not before the arguments have been checked.
	setup func() (*govet.Setup, error)
	// atBase is set under -since. It analyzes the merge base once, and not before there is a finding to compare.
	atBase func() (baseline.Baseline, error)
	// writing is held while files are changed, so that an interrupt does not end the run halfway.
	writing sync.Mutex
}

// cleanupTime is how long an interrupted job may take to end. One that is blocked on a pipe never does.
const cleanupTime = time.Second

// Run runs the command and returns its exit status. The program must exit then, as an interrupt may leave a job blocked.
func Run(args []string, stdout, stderr io.Writer) int {
	ctx, stop := signal.NotifyContext(context.Background(), endingSignals()...)
	defer stop()

	c := &command{stdout: stdout, stderr: stderr}
	c.setup = sync.OnceValues(func() (*govet.Setup, error) { return govet.FindSetup(ctx) })
	status := make(chan int, 1)
	go func() { status <- c.run(ctx, args) }()
	select {
	case code := <-status:
		return code
	case <-ctx.Done():
	}
	select {
	case code := <-status:
		return code
	case <-time.After(cleanupTime):
		c.writing.Lock()
		return exitFailed
	}
}

// endingSignals returns the signals that end a run. Under nohup, a hangup is none.
func endingSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

func (c *command) run(ctx context.Context, args []string) int {
	found, err := c.dispatch(ctx, args)
	if errors.Is(err, flag.ErrHelp) {
		_, err = io.WriteString(c.stdout, usage())
	}
	switch {
	case ctx.Err() != nil:
		c.say("interrupted")
		return exitFailed
	case err != nil:
		c.say(err.Error())
		return exitFailed
	case found:
		return exitFindings
	}
	return exitClean
}

func (c *command) dispatch(ctx context.Context, args []string) (found bool, err error) {
	name, err := c.parse(args)
	if err != nil {
		return false, err
	}
	switch name {
	case "help":
		return false, flag.ErrHelp
	case "version":
		_, err := fmt.Fprintf(c.stdout, "serialvet %s, built with %s for %s/%s\n", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
		return false, err
	case "sites":
		return false, c.sites(ctx)
	case "migrate":
		return c.migrate(ctx)
	case "rules":
		return false, c.rules()
	case "summaries":
		return false, c.summaries(ctx)
	case "explain":
		return false, c.explain(ctx)
	}
	return c.check(ctx)
}

// say writes a remark to standard error, so that standard output holds only the chosen format.
func (c *command) say(text string) { c.relay("serialvet: " + text) }

// relay writes lines that may quote the user's code to standard error.
func (c *command) relay(text string) {
	for line := range strings.Lines(text) {
		_, _ = fmt.Fprintln(c.stderr, render.Printable(strings.TrimRight(line, "\r\n"))) // there is nowhere else to say it
	}
}

func (c *command) printer() (*render.Printer, error) {
	root, err := os.Getwd()
	if c.format == "github" || c.format == "sarif" {
		// GitHub matches file names against the repository, in which the module may be a subfolder.
		root = cmp.Or(os.Getenv("GITHUB_WORKSPACE"), root)
	}
	colour := isTerminal(c.stdout) && os.Getenv("NO_COLOR") == ""
	return &render.Printer{Out: c.stdout, Root: root, Colour: colour, Version: version()}, err
}

// version is serialvet's module version, also where a tool line built it within another module.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
