package conformance

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/serialvet/serialvet/conformance/internal/encoders"
	"github.com/serialvet/serialvet/conformance/internal/scratch"
	"github.com/serialvet/serialvet/conformance/internal/typegen"
)

const (
	casesPerPackage = 250
	encodersPath    = "github.com/serialvet/serialvet/conformance/internal/encoders"
	inspectionPath  = "github.com/serialvet/serialvet/conformance/internal/inspection"
)

// imports pairs each package that generated code may use with a use of it.
var imports = [][2]string{
	{"crypto/tls", "tls.Config"}, {"encoding/gob", "gob.Encoder"}, {"encoding/xml", "xml.Name"},
	{"errors", "= errors.New"}, {"math/big", "big.Int"}, {"net", "net.Conn"}, {"sync", "sync.Mutex"},
	{"sync/atomic", "atomic.Int64"}, {"time", "time.Time"}, {"unsafe", "unsafe.Pointer"},
	{"github.com/serialvet/serialvet/conformance/internal/trace", "= trace.Conn"},
	{"github.com/vmihailenco/msgpack/v5", "msgpack.Encoder"},
	{"go.mongodb.org/mongo-driver/bson/bsontype", "bsontype.Type"},
	{"go.yaml.in/yaml/v3", "yaml.Node"},
}

// header returns the start of a generated file, with the given imports beside the usual ones.
func header(pkg string, extra ...[2]string) *bytes.Buffer {
	if encoders.HasJSONv2 {
		extra = append(extra, [2]string{"encoding/json/jsontext", "jsontext.Encoder"})
	}
	var b, uses bytes.Buffer
	fmt.Fprintf(&b, "package %s\n", pkg)
	for _, i := range append(extra, imports...) {
		fmt.Fprintf(&b, "import %q\n", i[0])
		fmt.Fprintf(&uses, "var _ %s\n", i[1])
	}
	b.Write(uses.Bytes())
	return &b
}

// A site is the call that gives one case to one encoder.
type site struct {
	function string
	line     int
}

// writeBatch writes a program that builds each value, and for the analyzer alone a function for each
// case that spells the value out and passes it to every encoder. It returns the sites by case and encoder.
func writeBatch(m scratch.Module, cases []typegen.Case, list []encoders.Encoder) ([][]site, error) {
	var sites [][]site
	var shardImports, shardValues strings.Builder
	for first := 0; first < len(cases); first += casesPerPackage {
		pkg := fmt.Sprint("shard", first/casesPerPackage)
		shard := cases[first:min(first+casesPerPackage, len(cases))]
		values := header(pkg)
		for _, c := range shard {
			values.WriteString(c.Decls)
		}
		values.WriteString("var Values = []func() any{\n")
		for _, c := range shard {
			fmt.Fprintf(values, "func() any { return %s },\n", c.Value)
		}
		values.WriteString("}\n")

		calls := bytes.NewBufferString("//go:build " + scratch.AnalysisTag + "\n\n")
		calls.Write(header(pkg, [2]string{encodersPath, "encoders.Encoder"}).Bytes())
		line := bytes.Count(calls.Bytes(), []byte("\n"))
		printLine := func(format string, args ...any) {
			fmt.Fprintf(calls, format+"\n", args...)
			line++
		}
		for i, c := range shard {
			function := fmt.Sprint("Case", first+i)
			printLine("func %s(which int) ([]byte, error) { v := %s; switch which {", function, c.Value)
			row := make([]site, len(list))
			for j, e := range list {
				printLine("case %d: return encoders.%s(v)", j, e.Name)
				row[j] = site{function, line}
			}
			printLine("}; return nil, nil }")
			sites = append(sites, row)
		}
		if err := m.Write(pkg+"/values.go", values.Bytes()); err != nil {
			return nil, err
		}
		if err := m.Write(pkg+"/calls.go", calls.Bytes()); err != nil {
			return nil, err
		}
		fmt.Fprintf(&shardImports, "import %q\n", scratch.Path+"/"+pkg)
		fmt.Fprintf(&shardValues, "%s.Values, ", pkg)
	}
	return sites, m.Write("main.go", fmt.Appendf(nil,
		"package main\nimport \"slices\"\nimport %q\nimport %q\n%sfunc main() { encoders.Main(slices.Concat(encoders.All(), inspection.Checks()), slices.Concat(%s)) }\n",
		encodersPath, inspectionPath, &shardImports, &shardValues))
}
