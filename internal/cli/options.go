package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/check"
)

// options is what the command line says.
type options struct {
	config                  check.Config
	format                  string
	baseline, writeBaseline string
	since                   string
	fix, diff               bool
	codec                   string
	exclude                 []glob
	tests                   bool

	operands   []string // package patterns, or the type to explain
	toolFlags  []string // the analyzer's flags, as go vet takes them
	buildFlags []string
}

// A flagGroup is a heading in the help, with its flags and the subcommands that take them.
type flagGroup struct {
	title       string
	subcommands []string
	flags       *flag.FlagSet
}

// analysisGroup is the index of the group whose flags are handed on to the analyzer.
const analysisGroup = 0

func (o *options) flagGroups() []flagGroup {
	var groups []flagGroup
	add := func(title string, subcommands ...string) *flag.FlagSet {
		groups = append(groups, flagGroup{title, subcommands, new(flag.FlagSet)})
		return groups[len(groups)-1].flags
	}

	o.config = check.Default()
	o.config.Bind(add("Analysis (also under go vet)", "", "sites", "explain", "summaries", "migrate"))

	scope := add("Scope", "", "sites", "summaries", "migrate")
	scope.BoolVar(&o.tests, "tests", true, "also check test files")
	scope.Func("exclude", "leave out the files that match this `glob`, such as 'legacy/**' or '*_gen.go'; repeat the flag for more", func(pattern string) error {
		g, err := parseGlob(pattern)
		o.exclude = append(o.exclude, g)
		return err
	})

	add("Output", "", "sites", "migrate").StringVar(&o.format, "format", "text", "the output `format`: text, json, sarif or github; sites and migrate have the first two")

	fixes := add("Fixes", "", "migrate")
	fixes.BoolVar(&o.fix, "fix", false, "apply the suggested fixes, then report what is left")
	fixes.BoolVar(&o.diff, "diff", false, "print the suggested fixes as a diff, and change no file")

	findings := add("Findings", "")
	findings.Func("baseline", "report only findings that are not in this `file`", fileFlag(&o.baseline))
	findings.Func("since", "report only findings that the merge base with this git `ref` does not have", func(ref string) error {
		if ref == "" || strings.HasPrefix(ref, "-") || strings.HasSuffix(ref, "/...") {
			return errors.New("it needs a branch, tag or commit, before the packages")
		}
		o.since = ref
		return nil
	})
	findings.Func("write-baseline", "record the present findings in this `file`", fileFlag(&o.writeBaseline))

	add("Explain", "explain").StringVar(&o.codec, "codec", "", "the one `codec` to explain under, in place of a comparison")

	build := add("Build (others come from GOFLAGS, GOOS and GOARCH)", "", "sites", "explain", "summaries", "migrate")
	for name, usage := range map[string]string{
		"tags": "build `tags`, separated by commas",
		"mod":  "the module download `mode`: readonly, vendor or mod",
	} {
		build.Func(name, usage, func(value string) error {
			o.buildFlags = append(o.buildFlags, "-"+name+"="+value)
			return nil
		})
	}
	return groups
}

func fileFlag(file *string) func(string) error {
	return func(value string) error {
		if value == "" || strings.HasPrefix(value, "-") || strings.HasSuffix(value, "...") {
			return errors.New("it needs a file name, before the packages")
		}
		*file = value
		return nil
	}
}

// parse reads the arguments and returns the subcommand, which is empty for the main job.
func (o *options) parse(args []string) (subcommand string, err error) {
	groups := o.flagGroups()
	if len(args) == 1 && (args[0] == "-version" || args[0] == "--version") {
		return "version", nil
	}
	flags := flag.NewFlagSet("serialvet", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	for _, g := range groups {
		g.flags.VisitAll(func(f *flag.Flag) { flags.Var(f.Value, f.Name, f.Usage) })
	}
	// Flags may follow operands, since no pattern starts with a dash.
	for ; len(args) > 0; args = flags.Args()[1:] {
		if err := flags.Parse(args); err != nil {
			return "", fmt.Errorf(`%w; "serialvet -h" lists the flags`, err)
		}
		if flags.NArg() == 0 {
			break
		}
		o.operands = append(o.operands, flags.Arg(0))
	}
	if len(o.operands) > 0 && slices.Contains([]string{"help", "version", "sites", "explain", "rules", "summaries", "migrate"}, o.operands[0]) {
		subcommand, o.operands = o.operands[0], o.operands[1:]
	}

	flags.Visit(func(f *flag.Flag) {
		i := slices.IndexFunc(groups, func(g flagGroup) bool { return g.flags.Lookup(f.Name) != nil })
		if !slices.Contains(groups[i].subcommands, subcommand) {
			err = fmt.Errorf(`-%s does not go with "%s"; "serialvet -h" lists the flags`, f.Name, strings.TrimSpace("serialvet "+subcommand))
		}
		if i == analysisGroup {
			o.toolFlags = append(o.toolFlags, "-"+f.Name+"="+f.Value.String())
		}
	})
	if err != nil {
		return "", err
	}
	return subcommand, o.checkCombination()
}

func (o *options) checkCombination() error {
	actsOnFindings := o.fix || o.diff || o.format != "text"
	switch {
	case o.since != "" && (o.baseline != "" || o.writeBaseline != ""):
		return errors.New("-since takes the place of a baseline; leave out -baseline and -write-baseline")
	case o.writeBaseline != "" && (o.baseline != "" || actsOnFindings):
		return errors.New("-write-baseline records every finding and prints none; leave out -baseline, -fix, -diff and -format")
	case o.diff && o.format != "text":
		return errors.New("-diff prints a diff; leave out -format")
	}
	return nil
}
