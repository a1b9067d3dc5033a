// Package check runs the analysis on one package. It wires the other packages together, and decides which faults are reported.
package check

import (
	"flag"
	"fmt"
	"strings"

	"github.com/serialvet/serialvet/internal/directive"
	"github.com/serialvet/serialvet/internal/formats/model"
	"github.com/serialvet/serialvet/internal/rules"
)

// Config is what a host sets.
type Config struct {
	rules.Selection
	Logs  string   // "json" or ""
	Sinks []string // FUNC:PARAM:CODEC
	Forks []string // FORK=ORIGINAL

	// Data puts a finding.Finding into each diagnostic's Category, Sites adds a
	// diagnostic for each encode call, and Summaries one for each function. These are for the command alone.
	Data, Sites, Summaries bool
	// Migrate, also for the command, reports what encoding/json/v2 would change in place of all findings.
	Migrate bool
}

// Default returns the settings of a user who sets none.
func Default() Config { return Config{Selection: rules.Selection{Loses: true}} }

// Bind declares the users' settings as flags.
func (c *Config) Bind(flags *flag.FlagSet) {
	flags.BoolVar(&c.Loses, "loses", c.Loses, "also report data that the encoder drops without an error")
	flags.BoolVar(&c.Strict, "strict", c.Strict, "also report losses that are usually deliberate, and unused ignore directives")
	flags.Var(listFlag{&c.Enable, checkRule}, "enable", "report these `rules`, whatever -loses and -strict say; separate them with commas")
	flags.Var(listFlag{&c.Disable, checkRule}, "disable", "do not report these `rules`; separate them with commas")
	flags.Var(logsFlag{&c.Logs}, "logs", "the `format` of loggers whose set-up is not seen: json")
	flags.Var(listFlag{&c.Sinks, checkSink}, "sink", "declare a sink as `FUNC:PARAM:CODEC`; repeat the flag or separate with commas")
	flags.Var(listFlag{&c.Forks, checkFork}, "fork", "treat a fork's import path as a known library's, as `FORK=ORIGINAL`; repeat the flag or separate with commas")
}

type logsFlag struct{ format *string }

func (f logsFlag) String() string {
	if f.format == nil {
		return ""
	}
	return *f.format
}

func (f logsFlag) Set(format string) error {
	if format != "json" && format != "" {
		return fmt.Errorf("the only log format is json, not %q", format)
	}
	*f.format = format
	return nil
}

type listFlag struct {
	items *[]string
	check func(string) error
}

func (f listFlag) String() string {
	if f.items == nil {
		return ""
	}
	return strings.Join(*f.items, ",")
}

func (f listFlag) Set(list string) error {
	for item := range strings.SplitSeq(list, ",") {
		item = strings.TrimSpace(item)
		if item == "" {
			continue
		}
		if err := f.check(item); err != nil {
			return err
		}
		*f.items = append(*f.items, item)
	}
	return nil
}

func checkRule(name string) error {
	_, err := rules.Parse(name)
	return err
}

func checkSink(text string) error {
	_, err := directive.ParseSink(text)
	return err
}

func checkFork(text string) error {
	_, err := directive.ParseFork(text)
	return err
}

func (c *Config) sinks() []directive.Sink { return parsed(c.Sinks, directive.ParseSink) }
func (c *Config) forks() []model.Fork     { return parsed(c.Forks, directive.ParseFork) }

// parsed reads settings that their flag has checked.
func parsed[T any](texts []string, parse func(string) (T, error)) (settings []T) {
	for _, text := range texts {
		if setting, err := parse(text); err == nil {
			settings = append(settings, setting)
		}
	}
	return settings
}
