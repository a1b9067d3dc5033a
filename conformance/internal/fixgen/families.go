package fixgen

import (
	"math/rand/v2"
	"strings"
)

// A field is one that encoding/json cannot write.
type field struct {
	typ, decls string
	value      string // what the constructor gives it
	input      string // what a reader is given for it, if anything
	show       string // an expression of v.F that shows what was read
	write      []string
	read       []string
}

const matcher = "type M# func() string\n\nfunc (m *M#) UnmarshalText(text []byte) error { s := string(text); *m = func() string { return s }; return nil }\n"

var fields = []field{
	{typ: "chan struct{}", value: "make(chan struct{})", show: `""`},
	{typ: "func()", value: "func() {}", show: `""`},
	{typ: "func(int)", value: "nil", input: `"hook"`, show: `v.F != nil`, read: []string{"true"}},
	{typ: "*sync.Mutex", value: "new(sync.Mutex)", input: `{}`, show: `v.F != nil`, read: []string{"true"}},
	{typ: "*tls.Config", value: "new(tls.Config)", input: `{"ServerName":"host"}`, show: `v.F.ServerName`, read: []string{"host"}},
	{typ: "[]*tls.Config", value: "[]*tls.Config{{}}", input: `[{"ServerName":"host"}]`, show: `v.F[0].ServerName`, read: []string{"host"}},
	{typ: "M#", decls: matcher, value: "nil", input: `"rule"`, show: `v.F()`, read: []string{"rule"}},
	{typ: "map[string]M#", decls: matcher, value: `map[string]M#{"a": nil}`, input: `{"a":"rule"}`, show: `v.F["a"]()`, read: []string{"rule"}},
	{typ: "iter.Seq[string]", value: `slices.Values([]string{"item"})`, show: `""`, write: []string{"item"}},
	{typ: "func() []string", value: `func() []string { return []string{"item"} }`, show: `""`, write: []string{"item"}},
	{typ: "<-chan string", value: `func() chan string { c := make(chan string, 1); c <- "item"; return c }()`, show: `""`, write: []string{"item"}},
	{typ: "map[string]*sync.Mutex", value: `map[string]*sync.Mutex{"key": {}}`, show: `""`, write: []string{"key"}},
}

// readers each leave a T# in v, and an error in err.
var readers = []string{
	"var v @T#; err := json.Unmarshal(text, &v)",
	"var v @T#; err := load(text, &v)",
	"var v @T#; err := strict(text, &v)",
	"v, err := parse[@T#](text)",
	`var v @T#; err := Plugins["json"](text, &v)`,
	"var v @T#; var target any = &v; err := load(text, target)",
	"var outer struct{ @T# }; err := json.Unmarshal(text, &outer); v := outer.T#",
	`var all []*@T#; err := load([]byte("["+string(text)+"]"), &all); v := all[0]`,
	"type local @T#; var v local; err := json.Unmarshal(text, &v)",
}

const (
	noReader = "func Read#() (string, error) { return \"\", nil }"
	noWriter = "func Write#() (string, error) { return \"\", nil }"
)

func encoder(random *rand.Rand) string { return pick(random, "json.Marshal", "save") }

// skipCase invites a skip tag.
func skipCase(random *rand.Rand) Case {
	f := pick(random, fields...)
	c := Case{Family: "skip", Reader: noReader, Write: append([]string{"name"}, f.write...), Read: append([]string{"name"}, f.read...)}
	c.Types = f.decls + "type T# struct {\n\tName string" + pick(random, "", " `json:\"Name\"`") + "\n\tF " + f.typ + "\n}\n\n" +
		"var Kept# = map[int]*T#{}\n\nfunc Fill#(n int) { Kept#[n] = &T#{Name: \"name\", F: " + f.value + "} }"
	c.Writer = "func Write#() (string, error) { @Fill#(1); return write#(@Kept#[1]) }\n\n" +
		"func write#(v *@T#) (string, error) { text, err := " + encoder(random) + "(" + pick(random, "v", "[]*@T#{v}", `map[string]any{"v": v}`) + "); return string(text), err }"
	if random.IntN(4) > 0 {
		input := `{"Name":"name"}`
		if f.input != "" {
			input = `{"Name":"name","F":` + f.input + `}`
		}
		c.Reader = "func Read#() (string, error) {\n\ttext := []byte(`" + input + "`)\n\t" + pick(random, readers...) + "\n\treturn fmt.Sprint(v.Name, " + f.show + "), err\n}"
	}
	return c
}

// marshalerCase invites &v at an encoder. Its writer reads its own output back, if the case has a reader at all.
func marshalerCase(random *rand.Rand) Case {
	c := Case{Family: "marshaler", Reader: noReader, Write: []string{"kept 7"}, Read: []string{"got 7"}}
	c.Types = "type L# struct{ N int }\n\ntype T# struct{ L L# }\n\n" +
		"func (l *L#) MarshalText() ([]byte, error) { " + pick(random, "", "", "l.N++; ") + "return fmt.Append(nil, \"level \", l.N), nil }\n" +
		pick(random, "", "func (l *L#) UnmarshalText(text []byte) error { _, err := fmt.Sscanf(string(text), \"level %d\", &l.N); return err }\n") +
		"\nvar Text# []byte"
	c.Writer = "func Write#() (_ string, err error) {\n\tv := @T#{L: @L#{N: 7}}\n\t@Text#, err = " + encoder(random) + "(v)\n\treturn fmt.Sprint(\"kept \", v.L.N), err\n}"
	if random.IntN(3) > 0 {
		c.Reader = "func Read#() (string, error) {\n\ttext := @Text#\n\t" + pick(random, readers...) + "\n\treturn fmt.Sprint(\"got \", v.L.N), err\n}"
	}
	return c
}

// targetCase invites &v at a decoder. What counts is whether v is loaded in the end.
func targetCase(random *rand.Rand) Case {
	decode := pick(random,
		"err = DECODE(text, v)",
		"p := &v; err = DECODE(text, *p)",
		"err = func(c @T#) error { return DECODE(text, c) }(v)",
		"err = func(c @T#) error { err := DECODE(text, c); fmt.Sprint(c); return err }(v)",
		"c := v; err = DECODE(text, c); fmt.Sprint(c)",
		"all := []@T#{v}; for _, c := range all { err = DECODE(text, c); fmt.Sprint(c) }; v = all[0]",
		"all := []@T#{v}; err = DECODE(text, all[0]); v = all[0]",
		"var c @T#; err = DECODE(text, c)",
		"err = DECODE(text, @T#{})",
	)
	decode = strings.ReplaceAll(decode, "DECODE", pick(random, "json.Unmarshal", "load"))
	return Case{Family: "target", Types: "type T# struct{ Name string }", Writer: noWriter, Read: []string{"name"},
		Reader: "func Read#() (_ string, err error) {\n\ttext := []byte(`{\"Name\":\"name\"}`)\n\tvar v @T#\n\t" + decode + "\n\treturn v.Name, err\n}"}
}

// callCase invites ().
func callCase(random *rand.Rand) Case {
	body := pick(random,
		"return t.N",
		"n := 0; for range t.Items { n++ }; return n",
		"t.N++; return t.N",
		"t.Items[0] = 0; return 1",
		"return t.next()",
		"p := &t.N; *p = 0; return 1",
		"clear(t.Items); return 1",
		"defer t.next(); return 1",
	)
	return Case{Family: "call", Reader: noReader, Write: []string{"state 7 [7]"},
		Types: "type T# struct {\n\tN int\n\tItems []int\n}\n\nfunc (t *T#) next() int { t.N++; return t.N }\n\nfunc (t *T#) Count() int { " + body + " }",
		Writer: "func Write#() (string, error) {\n\tv := &@T#{N: 7, Items: []int{7}}\n\t_, err := " + encoder(random) +
			"(" + pick(random, "v.Count", `map[string]any{"n": v.Count}`) + ")\n\treturn fmt.Sprint(\"state \", v.N, v.Items), err\n}"}
}
