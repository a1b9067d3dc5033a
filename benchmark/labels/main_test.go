package main

import (
	"strings"
	"testing"
)

const exampleTable = "# a remark\n" + tableHeader + "\n" +
	"ada/shop\tabc123\tserver/api.go:10\tlost-error\tright\r\n" +
	"ada/shop\tabc123\tserver/api.go:20\ttagged\tunwanted\n" +
	"ada/other\tdef456\tmain.go:1\tcycle\tright\n"

func TestRun(t *testing.T) {
	const right = `{"file": "server/api.go", "line": 10, "rule": "lost-error"}`
	list := func(findings ...string) string { return `{"findings": [` + strings.Join(findings, ",") + `]}` }
	tests := []struct {
		name, args, input, want string
		exit                    int
	}{
		{name: "holds", args: "ada/shop", input: list(right)},
		{name: "lost", args: "ada/shop", input: `{}`, want: "lost\tserver/api.go:10\tlost-error\n", exit: exitRegressed},
		{
			name: "back", args: "ada/shop", input: list(right, `{"file": "server/api.go", "line": 20, "rule": "tagged"}`),
			want: "back\tserver/api.go:20\ttagged\n", exit: exitRegressed,
		},
		{
			name: "unlabelled", args: "ada/shop", input: list(right, `{"file": "main.go", "line": 1, "rule": "cycle"}`),
			want: "unlabelled\tmain.go:1\tcycle\n",
		},
		{
			name: "another rule on the line", args: "ada/shop", input: list(`{"file": "server/api.go", "line": 10, "rule": "cycle"}`),
			want: "lost\tserver/api.go:10\tlost-error\nunlabelled\tserver/api.go:10\tcycle\n", exit: exitRegressed,
		},
		{
			name: "the rule of a later culprit", args: "ada/shop",
			input: list(`{"file": "server/api.go", "line": 10, "rule": "cycle", "culprits": [{"rule": "cycle"}, {"rule": "lost-error"}]}`),
		},
		{name: "a module in a folder", args: "-folder server ada/shop", input: list(`{"file": "api.go", "line": 10, "rule": "lost-error"}`)},
		{name: "no repository", input: list(), exit: exitBadInput},
		{name: "unknown repository", args: "ada/typo", input: list(), exit: exitBadInput},
		{name: "unknown flag", args: "-typo ada/shop", input: list(), exit: exitBadInput},
		{name: "no input", args: "ada/shop", exit: exitBadInput},
		{name: "text input", args: "ada/shop", input: "api.go:10: fails", exit: exitBadInput},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var stdout, stderr strings.Builder
			exit := run(exampleTable, strings.Fields(test.args), strings.NewReader(test.input), &stdout, &stderr)
			if exit != test.exit || stdout.String() != test.want {
				t.Errorf("got exit %d and %q, want %d and %q", exit, stdout.String(), test.exit, test.want)
			}
			if explained := stderr.Len() > 0; explained != (test.exit == exitBadInput) {
				t.Errorf("standard error is %q", stderr.String())
			}
		})
	}
}

func TestMalformedRowIsRefused(t *testing.T) {
	for _, row := range []string{
		"ada/shop\tabc123\tapi.go:10\tcycle",
		"ada/shop\t\tapi.go:10\tcycle\tright",
		"ada/shop\tabc123\tapi.go\tcycle\tright",
		"ada/shop\tabc123\tapi.go:10\tcycle\tmaybe",
	} {
		if _, err := parseLabels(tableHeader + "\n" + row); err == nil || !strings.Contains(err.Error(), "labels.tsv:2") {
			t.Errorf("%q: got error %v, want one for line 2", row, err)
		}
	}
}

func TestTableJudgesEachReportOnce(t *testing.T) {
	labels, err := parseLabels(labelTable)
	if err != nil {
		t.Fatal(err)
	}
	seen := map[label]bool{}
	for _, l := range labels {
		l.right = false
		if seen[l] {
			t.Errorf("%s %s %s has two rows", l.repository, l.place, l.rule)
		}
		seen[l] = true
	}
}
