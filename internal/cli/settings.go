package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/directive"
)

// warnOfIdleSettings names each -sink and -fork whose package is neither checked nor imported.
// That is no error, since one shard of a module may well not use it.
func (c *command) warnOfIdleSettings(ctx context.Context, setup *govet.Setup) error {
	if len(c.config.Sinks)+len(c.config.Forks) == 0 {
		return nil
	}
	paths, err := setup.ImportPaths(ctx, c.operands, c.buildFlags)
	if err != nil {
		return err
	}
	for _, text := range c.config.Sinks {
		if sink, _ := directive.ParseSink(text); !slices.ContainsFunc(paths, sink.IsIn) { // the flag has checked it
			c.say("-sink " + text + " has no effect: it names no package that is checked or imported. Start it with the full import path")
		}
	}
	for _, text := range c.config.Forks {
		fork, _ := directive.ParseFork(text)
		if !slices.ContainsFunc(paths, func(path string) bool { return strings.HasPrefix(path+"/", fork.Path+"/") }) {
			c.say("-fork " + text + " has no effect: no package that is checked imports " + fork.Path)
		}
	}
	return nil
}
