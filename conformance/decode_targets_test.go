package conformance

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/serialvet/serialvet/conformance/internal/decoders"
)

// decodeDecls declares the types that the targets are made of. The input's names are
// "f" for the field under test and "a" for any field or key below it.
const decodeDecls = `
type Shape interface{ Area() float64 }
type Point struct{ A int TAG(a) }
type Hidden struct{ a int }
type Day time.Time
type Hook func()
type Text struct{ n int }
type TextFunc func()
type Own struct{ n int }
type Promotes struct {
	Own
	A int TAG(a)
}

func (t *Text) UnmarshalText([]byte) error     { t.n = 1; return nil }
func (t *TextFunc) UnmarshalText([]byte) error { *t = func() {}; return nil }

func (o *Own) UnmarshalJSON([]byte) error          { o.n = 1; return nil }
func (o *Own) UnmarshalYAML(func(any) error) error { o.n = 1; return nil }
func (o *Own) UnmarshalBSON([]byte) error          { o.n = 1; return nil }
func (o *Own) GobDecode([]byte) error              { o.n = 1; return nil }
func (o *Own) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error { o.n = 1; return d.Skip() }
`

// A target is something to decode into.
type target struct {
	// setUp declares v, argument is what the decoder gets, and part is what the input is meant to fill.
	setUp, argument, part string
	inputs                map[decoders.Format][]string
}

func withTags(source string) string {
	for _, name := range []string{"a", "f"} {
		source = strings.ReplaceAll(source, "TAG("+name+")", fmt.Sprintf("`json:%q xml:%[1]q yaml:%[1]q bson:%[1]q`", name))
	}
	return source
}

// jsonValues and xmlValues hold, between them, an input for every type that can be filled.
var (
	jsonValues = []string{`1`, `true`, `"1"`, `"1s"`, `"2001-02-03T04:05:06Z"`, `[1]`, `{"a":1}`, `{"1":1}`, `{1: 1}`, `{true: 1}`, `{{"a":1}: 1}`}
	xmlValues  = []string{`1`, `2001-02-03T04:05:06Z`, `<a>1</a>`}
)

func wrapped(format string, values []string) []string {
	list := make([]string, len(values))
	for i, v := range values {
		list[i] = fmt.Sprintf(format, v)
	}
	return list
}

// fieldTargets puts each type into a tagged field, in each way that a field can hold it.
func fieldTargets() []target {
	var list []target
	for _, typ := range []string{
		"int", "string", "bool", "float64", "complex128", "chan int", "func()", "Hook", "unsafe.Pointer",
		"any", "Shape", "error", "Point", "Day", "time.Time", "time.Duration", "big.Int", "sync.Mutex", "atomic.Int64",
		"Text", "TextFunc", "Own", "[]int", "[1]int",
		"map[string]int", "map[int]int", "map[bool]int", "map[float64]int", "map[Point]int", "map[Text]int", "map[any]int",
	} {
		for _, holder := range []struct{ typ, json, xml string }{
			{"%s", "%s", "%s"},
			{"*%s", "%s", "%s"},
			{"[]%s", "[%s]", "%s"},
			{"map[string]%s", `{"a":%s}`, "<a>%s</a>"},
			{"[]struct{ A %s TAG(a) }", `[{"a":%s}]`, "<a>%s</a>"},
		} {
			list = append(list, target{
				setUp:    "var v struct{ F " + fmt.Sprintf(holder.typ, typ) + " TAG(f) }",
				argument: "&v", part: "&v",
				inputs: map[decoders.Format][]string{
					decoders.JSONText: wrapped(`{"f":`+holder.json+`}`, jsonValues),
					decoders.XMLText:  wrapped(`<r><f>`+holder.xml+`</f></r>`, xmlValues),
				},
			})
		}
	}
	return list
}

// selfEncoded is what a GobDecode reads.
type selfEncoded struct{}

func (selfEncoded) GobEncode() ([]byte, error) { return []byte{1}, nil }

// rootTargets tries the ways to pass a target, and the types that can be one.
func rootTargets(t *testing.T) []target {
	var gobs []string
	for _, v := range []any{struct{ A int }{1}, map[string]int{"a": 1}, []int{1}, 1, time.Unix(1e9, 0), selfEncoded{}} {
		var buf bytes.Buffer
		must(t, gob.NewEncoder(&buf).Encode(v))
		gobs = append(gobs, buf.String())
	}
	inputs := map[decoders.Format][]string{
		decoders.JSONText: {`1`, `"2001-02-03T04:05:06Z"`, `[1]`, `{"a":1}`}, decoders.XMLText: wrapped("<r>%s</r>", xmlValues), decoders.GobData: gobs,
	}
	var list []target
	for _, c := range [][3]string{
		{"var v Point", "&v", "v"},
		{"var v Point", "v", "v"},
		{"var v *Point", "v", "v"},
		{"var v *Point", "&v", "v"},
		{"v := new(Point)", "v", "v"},
		{"v := new(Point)", "any(v)", "v"},
		{"var v int", "v", "v"},
		{"var v []int", "v", "v"},
		{"var v map[string]int", "v", "v"},
		{"v := map[string]int{}", "v", "v"},
		{"var v map[string]int", "&v", "v"},
		{"var v chan int", "&v", "v"},
		{"var v Hidden", "&v", "v"},
		{"var v Day", "&v", "v"},
		{"var v time.Time", "&v", "v"},
		{"var v Own", "&v", "v"},
		{"var v Promotes", "&v", "v.A"},
		{"var v struct{ A int TAG(a); Done chan int; Log Shape; TLS *tls.Config }", "&v", "v"},
		{"var v struct{ A int TAG(a); Done chan int `json:\"-\" xml:\"-\" yaml:\"-\" bson:\"-\"` }", "&v", "v"},
		{"type bare *Promotes; var v Promotes", "bare(&v)", "v.A"},
	} {
		list = append(list, target{c[0], c[1], c[2], inputs})
	}
	return list
}
