package solve_test

import (
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/directive"
	"github.com/serialvet/serialvet/internal/flow/solve"
	"github.com/serialvet/serialvet/internal/formats/catalog"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/testpkg"
)

// The summary of each of these could grow in every round, up to the bound on revisions.
var recursions = map[string]string{
	"a request that is retried with its options": `
import "encoding/json"

type Config struct{ Body any; Tries int }
type Option func(*Config)

type Client struct{ Last any }

func (c *Client) Send(body any, try int, options ...Option) (reply any, err error) {
	config := &Config{Body: body}
	for _, option := range options {
		option(config)
	}
	data, err := json.Marshal(config.Body)
	switch {
	case err != nil && try < config.Tries:
		return c.Send(body, try+1, options...)
	case len(data) == 0:
		return c.Send(body, try, options...)
	}
	return data, err
}`,
	"a walk that changes the leaves of a tree": `
type Button struct{ Data any }
type Row struct{ Parts []any }
type Section struct{ Side, Main any }

var change func(*Button)

func Walk(parts []any) {
	for _, part := range parts {
		switch part := part.(type) {
		case *Button:
			change(part)
		case *Section:
			change(part.Side.(*Button))
			change(part.Main.(*Button))
		case *Row:
			Walk(part.Parts)
		}
	}
}`,
}

func TestRecursionSettlesInAFewRuns(t *testing.T) {
	const few = 5
	for name, source := range recursions {
		efforts, _ := solved(testpkg.Pass(t, source)).Efforts()
		runs := 0
		for _, effort := range efforts {
			runs = max(runs, effort.Runs)
		}
		if runs < 2 || runs > few {
			t.Errorf("%s took %d runs", name, runs)
		}
	}
}

func TestALiteralThatCallsItselfTakesLittleWork(t *testing.T) {
	pass := testpkg.Pass(t, `
import "encoding/json"

type Node struct{ A, B, C, D *Node; Data any }

func Save(root *Node) {
	var walk func(*Node, any)
	walk = func(n *Node, with any) {
		json.Marshal(with)
		walk(n.A, n.A.Data)
		walk(n.B, n.B.Data)
		walk(n.C, n.C.Data)
		walk(n.D, n.D.Data)
	}
	walk(root, nil)
}`)
	if _, work := solved(pass).Efforts(); work == 0 || work > 10_000 {
		t.Errorf("the work is %d", work)
	}
}

func solved(pass *analysis.Pass) *solve.Solution {
	stated := catalog.New(pass, catalog.Options{Directives: directive.Scan(pass, nil)})
	return solve.Solve(stated, testpkg.Index(pass), solve.ShapesFor(stated), culprit.NewWalker(culprit.Options{Loses: true}), solve.Watch{})
}
