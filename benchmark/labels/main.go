// Labels holds serialvet's findings in one repository against the labels in labels.tsv.
//
//	go run -C benchmark ./labels [-folder FOLDER] OWNER/NAME < findings.json
//
// It exits with 1 if a right finding is lost or an unwanted one is back, and with 2 on bad input.
package main

import (
	_ "embed"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

//go:embed labels.tsv
var labelTable string

const (
	exitHolds = iota
	exitRegressed
	exitBadInput
)

const tableHeader = "repository\tcommit\tplace\trule\tlabel"

var placeSyntax = regexp.MustCompile(`^.+:[1-9][0-9]*$`)

// A label is the judgement of what one rule reports on one line.
type label struct {
	repository string
	place      string // FILE:LINE, from the repository's root
	rule       string
	right      bool // false if the report is unwanted
}

// A finding is the part of the command's JSON output that labels refer to.
type finding struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Rule     string `json:"rule"`
	Culprits []struct {
		Rule string `json:"rule"`
	} `json:"culprits"`
}

func (f finding) place(folder string) string {
	return fmt.Sprintf("%s:%d", path.Join(folder, f.File), f.Line)
}

// hasRule looks at every culprit, so that a label outlasts a change of their order.
func (f finding) hasRule(rule string) bool {
	for _, culprit := range f.Culprits {
		if culprit.Rule == rule {
			return true
		}
	}
	return f.Rule == rule
}

func main() {
	os.Exit(run(labelTable, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(table string, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("labels", flag.ContinueOnError)
	flags.SetOutput(stderr)
	folder := flags.String("folder", ".", "the `folder` of the repository in which serialvet ran")
	if flags.Parse(args) != nil {
		return exitBadInput
	}
	refuse := func(err error) int {
		_, _ = fmt.Fprintln(stderr, "labels:", err)
		return exitBadInput
	}
	if flags.NArg() != 1 {
		return refuse(errors.New("usage: labels [-folder FOLDER] OWNER/NAME < findings.json"))
	}
	labels, err := parseLabels(table)
	if err != nil {
		return refuse(err)
	}
	repository := flags.Arg(0)
	labels = slices.DeleteFunc(labels, func(l label) bool { return l.repository != repository })
	if len(labels) == 0 {
		return refuse(fmt.Errorf("labels.tsv has no row for %s", repository))
	}
	var output struct {
		Findings []finding `json:"findings"`
	}
	if err := json.NewDecoder(stdin).Decode(&output); err != nil {
		return refuse(fmt.Errorf("reading the output of serialvet -format=json: %w", err))
	}
	differences, regressed := compare(labels, output.Findings, *folder)
	for _, difference := range differences {
		_, _ = fmt.Fprintln(stdout, difference)
	}
	if regressed {
		return exitRegressed
	}
	return exitHolds
}

func parseLabels(table string) ([]label, error) {
	var labels []label
	for i, row := range strings.Split(table, "\n") {
		row = strings.TrimSuffix(row, "\r")
		if row == "" || row == tableHeader || strings.HasPrefix(row, "#") {
			continue
		}
		cells := strings.Split(row, "\t")
		if !isLabel(cells) {
			return nil, fmt.Errorf("labels.tsv:%d: want a repository, a commit, FILE:LINE, a rule, and right or unwanted", i+1)
		}
		labels = append(labels, label{repository: cells[0], place: cells[2], rule: cells[3], right: cells[4] == "right"})
	}
	return labels, nil
}

// compare lists the labels that do not hold, and then the findings that have none. Only the former are a regression.
func compare(labels []label, findings []finding, folder string) (differences []string, regressed bool) {
	matches := func(l label, f finding) bool { return f.place(folder) == l.place && f.hasRule(l.rule) }
	for _, l := range labels {
		reported := slices.ContainsFunc(findings, func(f finding) bool { return matches(l, f) })
		switch {
		case l.right && !reported:
			differences = append(differences, fmt.Sprintf("lost\t%s\t%s", l.place, l.rule))
		case !l.right && reported:
			differences = append(differences, fmt.Sprintf("back\t%s\t%s", l.place, l.rule))
		}
	}
	regressed = len(differences) > 0
	for _, f := range findings {
		if !slices.ContainsFunc(labels, func(l label) bool { return matches(l, f) }) {
			differences = append(differences, fmt.Sprintf("unlabelled\t%s\t%s", f.place(folder), f.Rule))
		}
	}
	return differences, regressed
}

// isLabel reports whether the cells are a repository, a commit, a place, a rule and a verdict.
func isLabel(cells []string) bool {
	if len(cells) != 5 || slices.Contains(cells, "") {
		return false
	}
	return placeSyntax.MatchString(cells[2]) && (cells[4] == "right" || cells[4] == "unwanted")
}
