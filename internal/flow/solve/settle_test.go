package solve_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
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
	"a setter that unpacks the lists in its arguments": `
import "encoding/json"

type Sink interface{ Put(any) }
type Track struct{ sink Sink }

func (t *Track) Save() { t.sink.Put(json.Valid) }

func (t *Track) Set(options ...any) {
	for _, option := range options {
		switch option := option.(type) {
		case Sink:
			t.sink = option
		case []any:
			t.Set(option...)
		}
	}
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

// cycleOfStores returns methods that call one another in a ring and at random, and keep their argument in fields that are encoded.
func cycleOfStores(r *rand.Rand) string {
	const methods = 5
	source := `import "encoding/json"
type Reader struct{ a, b, c []any }
func (r *Reader) Dump() { json.Marshal(r.a); json.Marshal(r.b); json.Marshal(r.c) }
`
	for i := range methods {
		field := string(rune('a' + r.IntN(3)))
		statements := []string{
			fmt.Sprintf("r.Read%d(v)", (i+1)%methods), fmt.Sprintf("r.Read%d(v)", r.IntN(methods)),
			fmt.Sprintf("r.%s = append(r.%[1]s, v)", field),
		}
		r.Shuffle(len(statements), func(i, j int) { statements[i], statements[j] = statements[j], statements[i] })
		source += fmt.Sprintf("func (r *Reader) Read%d(v any) { %s }\n", i, strings.Join(statements, "; "))
	}
	return source
}

func TestStoresInACycleSettle(t *testing.T) {
	const few = 12
	for seed := range uint64(20) {
		source := cycleOfStores(rand.New(rand.NewPCG(seed, 0)))
		efforts, _ := solved(testpkg.Pass(t, source)).Efforts()
		for _, effort := range efforts {
			if effort.Runs > few {
				t.Fatalf("%s took %d runs in\n%s", effort.Decl.Object.Name(), effort.Runs, source)
			}
		}
	}
}

// A compiler builds nodes that point to one another, and logs through an interface. It encodes nothing.
const compiler = `
type Logger interface{ Fatalf(format string, args ...any) }
type Type struct{ elem *Type; extra any }
type Func struct{ log Logger; blocks []*Block; last *Value }
type Block struct{ fn *Func; values []*Value; next *Block }
type Value struct{ block *Block; args []*Value; typ *Type }

func NewFunc(log Logger) *Func { return &Func{log: log} }
func (t *Type) Copy() *Type { return &Type{elem: t.elem, extra: t.extra} }
func (v *Value) Fatalf(format string, args ...any) { v.block.fn.log.Fatalf(format, args...) }
func (v *Value) Check() { v.Fatalf("no default", make(chan int)) }

func (b *Block) newValue(typ *Type, arg *Value) *Value {
	v := &Value{block: b, args: []*Value{arg}, typ: typ.Copy()}
	b.values = append(b.values, v)
	b.fn.last = v
	arg.args = append(arg.args, v)
	return v
}

func lower(b *Block, v *Value, typ *Type, ops []int) {
	for _, op := range ops {
		switch op {
		%s
		}
	}
	v.block = v.block.next
	v.Check()
}`

func TestCodeThatOnlyRewritesAGraphTakesNoWork(t *testing.T) {
	workOn := func(cases int) int {
		var body strings.Builder
		for i := range cases {
			fmt.Fprintf(&body, "case %d: v = b.newValue(typ, b.newValue(v.typ, v)); b = v.block.next\n", i)
		}
		_, work := solved(testpkg.Pass(t, fmt.Sprintf(compiler, body.String()))).Efforts()
		return work
	}
	if small, large := workOn(1), workOn(40); small == 0 || large != small {
		t.Errorf("the work is %d with one case, and %d with forty", small, large)
	}
}

func solved(pass *analysis.Pass) *solve.Solution {
	stated := catalog.New(pass, catalog.Options{Directives: directive.Scan(pass, nil)})
	return solve.Solve(stated, testpkg.Index(pass), solve.ShapesFor(stated), culprit.NewWalker(culprit.Options{Loses: true}), solve.Watch{})
}
