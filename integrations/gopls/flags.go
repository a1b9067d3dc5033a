package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/tools/go/analysis"
)

const (
	flagsVariable = "SERIALVET_FLAGS"
	cacheVariable = "GOPLSCACHE"
)

// configure sets the analyzer's flags from a line of text.
func configure(a *analysis.Analyzer, line string) error {
	args := strings.Fields(line)
	if len(args) == 0 {
		return nil
	}
	flags := flag.NewFlagSet(a.Name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	var names []string
	a.Flags.VisitAll(func(f *flag.Flag) {
		flags.Var(f.Value, f.Name, f.Usage)
		names = append(names, "-"+f.Name)
	})
	err := flags.Parse(args)
	if err == nil && flags.NArg() > 0 {
		err = fmt.Errorf("%q is not a flag", flags.Arg(0))
	}
	if err != nil {
		return fmt.Errorf("%s: %w; the flags are %s", flagsVariable, err, strings.Join(names, ", "))
	}
	return separateCache(args)
}

// separateCache gives these flags a cache of their own, since gopls leaves flags out of its keys.
// The folder lies within the usual one, so that a gopls without flags cleans it up in time.
func separateCache(args []string) error {
	parent := os.Getenv(cacheVariable)
	if parent == "" {
		usual, err := os.UserCacheDir()
		if err != nil {
			return fmt.Errorf("%w; set %s to a folder", err, cacheVariable)
		}
		parent = usual
	}
	sum := sha256.Sum256([]byte(strings.Join(args, " ")))
	return os.Setenv(cacheVariable, filepath.Join(parent, "gopls", fmt.Sprintf("serialvet-%x", sum[:8])))
}
