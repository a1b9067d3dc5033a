package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"strings"
)

// A listing is one of serialvet's outputs. Its name is that of the list in the JSON.
type listing struct {
	name    string
	command []string
}

var (
	findings = listing{"findings", nil}
	sites    = listing{"sites", []string{"sites"}}
)

// A record is a finding or a site. It keeps every field, also those that only one of the builds has.
type record map[string]json.RawMessage

// of runs a build. If only some packages could be analyzed, it returns their records with the error.
func (l listing) of(build, folder string, args []string) ([]record, error) {
	var stderr, compact bytes.Buffer
	cmd := exec.Command(build, slices.Concat(l.command, []string{"-format=json"}, args)...)
	cmd.Dir, cmd.Stderr = folder, &stderr
	output, err := cmd.Output()
	if err != nil && cmd.ProcessState.ExitCode() == 1 {
		err = nil // there are findings
	}
	var document record
	var records []record
	if json.Compact(&compact, output) != nil || json.Unmarshal(compact.Bytes(), &document) != nil || json.Unmarshal(document[l.name], &records) != nil {
		err = cmp.Or(err, fmt.Errorf("it printed no list of %s", l.name))
	}
	if err != nil {
		err = fmt.Errorf("%s in %s: %w\n%s", build, folder, err, bytes.TrimSpace(stderr.Bytes()))
	}
	return records, err
}

// changesBetween describes each record that went (-), came (+) or changed (~). Order does not count.
func changesBetween(before, after []record) (changes []string) {
	came := make(map[string][]record)
	for _, r := range after {
		came[r.place()] = append(came[r.place()], r)
	}
	var went []record
	for _, r := range before {
		here := came[r.place()]
		if i := slices.IndexFunc(here, r.equals); i >= 0 {
			came[r.place()] = slices.Delete(here, i, i+1)
		} else {
			went = append(went, r)
		}
	}
	for _, r := range went {
		if here := came[r.place()]; len(here) > 0 {
			changes = append(changes, "~ "+r.place()+strings.Join(r.fieldsChangedIn(here[0]), ""))
			came[r.place()] = here[1:]
		} else {
			changes = append(changes, "- "+r.String())
		}
	}
	for _, place := range slices.Sorted(maps.Keys(came)) {
		for _, r := range came[place] {
			changes = append(changes, "+ "+r.String())
		}
	}
	return changes
}

func (r record) equals(other record) bool { return len(r.fieldsChangedIn(other)) == 0 }

func (r record) fieldsChangedIn(other record) (lines []string) {
	both := maps.Clone(r)
	maps.Copy(both, other)
	for _, field := range slices.Sorted(maps.Keys(both)) {
		if !bytes.Equal(r[field], other[field]) {
			lines = append(lines, fmt.Sprintf("\n    - %s: %s\n    + %[1]s: %[3]s", field, r[field], other[field]))
		}
	}
	return lines
}

func (r record) place() string {
	return fmt.Sprintf("%s:%s:%s", bytes.Trim(r["file"], `"`), r["line"], r["column"])
}

func (r record) String() string {
	if message, isFinding := r["message"]; isFinding {
		return fmt.Sprintf("%s %s", r.place(), message)
	}
	return fmt.Sprintf("%s %s, whole: %s", r.place(), r["callee"], r["whole"])
}
