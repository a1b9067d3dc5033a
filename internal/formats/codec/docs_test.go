package codec_test

import (
	"cmp"
	"fmt"
	"go/types"
	"slices"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/formats/model"
	"github.com/serialvet/serialvet/internal/testdoc"
)

func TestDocsMatchTheCode(t *testing.T) {
	testdoc.Check(t, "../../../docs/reference/encoders.md", map[string]string{"codecs": codecTable(), "verdicts": verdictTables(t)})
	testdoc.Check(t, "../../../docs/reference/sinks.md", map[string]string{"sinks": sinkTable(), "switches": switchTable()})
}

func table(header []string, rows [][]string) string {
	var b strings.Builder
	for _, row := range slices.Concat([][]string{header, slices.Repeat([]string{"---"}, len(header))}, rows) {
		fmt.Fprintf(&b, "| %s |\n", strings.Join(row, " | "))
	}
	return b.String()
}

func code(text string) string { return "`" + text + "`" }

func codecTable() string {
	var rows [][]string
	for _, c := range codec.All() {
		direction, skip := "encodes", ""
		if c.Decodes {
			direction = "decodes"
		}
		if c.Tag != "" {
			skip = code(c.Tag + `:"-"`)
		}
		rows = append(rows, []string{code(string(c.ID)), c.Name, direction, skip})
	}
	return table([]string{"name", "in messages", "direction", "tag that skips a field"}, rows)
}

// kinds lists the field declarations of the verdict tables, each after its label if it needs one.
var kinds = [][2]string{
	{"", "F chan int"}, {"", "F func()"}, {"", "F []func()"}, {"", "F complex128"}, {"", "F int"}, {"", "F uintptr"},
	{"", "F map[string]int32"}, {"", "F map[int]int32"}, {"", "F map[float64]int32"}, {"a map with struct keys", "F map[Point]int32"},
	{"", "F time.Time"}, {"", "F time.Duration"}, {"`type Day time.Time`", "F Day"}, {"", "F big.Int"}, {"", "F *big.Int"},
	{"", "F sync.Mutex"}, {"an embedded `sync.Mutex`", "sync.Mutex"}, {"", "F sync.Map"},
	{"a struct that exports nothing", "F Hidden"}, {"an embedded struct with an unexported name", "base"},
	{"", "F *tls.Config"}, {"", "F net.Conn"}, {"", "F error"},
	{"a channel with `json:\"-\"`", "F chan int `json:\"-\"`"},
}

func verdictTables(t *testing.T) string {
	source := `import ("crypto/tls"; "math/big"; "net"; "sync"; "time")
type Point struct{ X, Y int32 }
type Day time.Time
type Hidden struct{ n int32 }
type base struct{ N int32 }
`
	for i, kind := range kinds {
		source += fmt.Sprintf("type T%d struct{ ID int32; %s }\n", i, kind[1])
	}
	scope := typeCheck(t, source).Scope()

	type column struct {
		title string
		codec *codec.Codec
		env   codec.Env
	}
	var columns []column
	for _, c := range codec.All() {
		if !c.Decodes && !c.Framework {
			columns = append(columns, column{title: string(c.ID), codec: c})
		}
		if c.ID == codec.JSON {
			columns = append(columns, column{"json (1.27)", c, codec.Env{JSONOnV2: true}})
		}
	}
	var tables []string
	for group := range slices.Chunk(columns, 8) {
		header := []string{"T"}
		for _, c := range group {
			header = append(header, c.title)
		}
		var rows [][]string
		for i, kind := range kinds {
			row := []string{cmp.Or(kind[0], code(strings.TrimPrefix(kind[1], "F ")))}
			for _, c := range group {
				row = append(row, verdict(scope.Lookup(fmt.Sprint("T", i)).Type(), c.codec, c.env))
			}
			rows = append(rows, row)
		}
		tables = append(tables, table(header, rows))
	}
	return strings.Join(tables, "\n")
}

// verdict returns the worst verdict on a type, with a star if a zero value escapes it.
func verdict(t types.Type, c *codec.Codec, env codec.Env) string {
	worst := func(v *value.Value) codec.Verdict {
		walker := culprit.NewWalker(culprit.Options{Env: env, Loses: true})
		culprits, _ := walker.Check(culprit.Query{Type: t, Value: v, Codec: c}).Culprits(culprit.Listing{})
		verdict := codec.Fine
		for _, c := range culprits {
			verdict = max(verdict, c.Verdict)
		}
		return verdict
	}
	switch verdict := worst(value.Any); {
	case verdict == codec.Fine:
		return ""
	case worst(value.Zero) < verdict:
		return verdict.String() + `\*`
	default:
		return verdict.String()
	}
}

// grouped lists the items under each key, in the order in which the keys first come.
type grouped struct {
	keys  [][2]string
	items map[[2]string][]string
}

func (g *grouped) add(key [2]string, item string) {
	if g.items == nil {
		g.items = map[[2]string][]string{}
	}
	if g.items[key] == nil {
		g.keys = append(g.keys, key)
	}
	if !slices.Contains(g.items[key], item) {
		g.items[key] = append(g.items[key], item)
	}
}

func (g *grouped) rows() [][]string {
	slices.SortStableFunc(g.keys, func(a, b [2]string) int { return strings.Compare(a[0], b[0]) })
	var rows [][]string
	for _, key := range g.keys {
		rows = append(rows, []string{key[0], strings.Join(g.items[key], ", "), key[1]})
	}
	return rows
}

func sinkTable() string {
	var sinks grouped
	for _, library := range model.Libraries() {
		for _, row := range library.Rows {
			name, what := code(row.Name), code(string(row.Codec))
			if row.Param > 0 {
				name += fmt.Sprintf(" (%d)", row.Param)
			}
			if row.Logger != "" {
				what += ", when logs are JSON"
			}
			if row.Part == model.Registered {
				what = "registers a type with " + what
			}
			if row.Part == model.Relayed {
				what = fmt.Sprintf("whatever argument %d does", row.To)
			}
			if row.Part != model.Nothing && !strings.HasPrefix(row.Name, "Cmdable.") {
				sinks.add([2]string{row.Package, what}, name)
			}
		}
	}
	return table([]string{"package", "sinks", "codec"}, sinks.rows())
}

func switchTable() string {
	var switches grouped
	for _, library := range model.Libraries() {
		for _, s := range library.Switches {
			if len(s.Silences) == 0 {
				continue
			}
			silenced := strings.Join(s.Silences, ", ")
			if silenced == s.Package {
				silenced = "the same package"
			}
			switches.add([2]string{s.Package, silenced}, code(s.Name))
		}
	}
	return table([]string{"package", "use of", "silences"}, switches.rows())
}
