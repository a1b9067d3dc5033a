package tripgen

// A trait is one field of the struct T#, with all that it needs. # stands for the case's number, and ' for a back quote.
type trait struct {
	name, field, value, decls string
	// defaults is what the target has before it is decoded into.
	defaults string
	// use is a statement on the decoded struct $, and asserts is a type that its field F is asserted to be.
	use, asserts string
}

const (
	pair       = "type F# struct{ A, B int }\n"
	word       = "type F# int\n"
	hidden     = "type F# struct{ A int; b int }\n"
	pairAsText = "func (f F#) MarshalText() ([]byte, error) { return []byte(strconv.Itoa(f.A) + strconv.Itoa(f.B)), nil }\n"
	textToPair = "UnmarshalText(text []byte) error { f.A, f.B = int(text[0]-48), int(text[1]-48); return nil }\n"
	wordAsText = `func (f F#) MarshalText() ([]byte, error) { return []byte([]string{"off", "on"}[f]), nil }` + "\n"
	textToWord = `func (f *F#) UnmarshalText(text []byte) error {
		if string(text) != "on" { return errors.New("no such word") }
		*f = 1
		return nil
	}` + "\n"
	writes = "func (f F#) MarshalMETHOD() ([]byte, error) { return MARSHAL("
	reads  = "func (f *F#) UnmarshalMETHOD(data []byte) error {\n"
	// decodes follows the declaration of s.
	decodes = "\nif err := UNMARSHAL(data, &s); err != nil { return err }\n"
	shape   = "type I# interface{ Area() int }\ntype S# struct{ N int }\nfunc (s *S#) Area() int { return s.N }\nfunc init() { gob.Register(&S#{}) }\n"
)

func ofPair(name, decls string) trait {
	return trait{name: name, field: "F F#", value: "F: F#{1, 2}", decls: decls}
}

func ofWord(name, decls string) trait {
	return trait{name: name, field: "F F#", value: "F: 1", decls: word + decls}
}

func asserting(value, asserted string) trait {
	return trait{name: value + " as " + asserted, field: "F any", value: "F: " + value, asserts: asserted}
}

var traits = []trait{
	ofPair("a plain struct", pair),
	ofPair("text both ways", pair+pairAsText+"func (f *F#) "+textToPair),
	ofPair("text one way", pair+pairAsText),
	ofPair("a value receiver", pair+pairAsText+"func (f F#) "+textToPair),
	ofPair("only read from text", pair+"func (f *F#) "+textToPair),
	ofPair("binary one way", pair+"func (f F#) MarshalBinary() ([]byte, error) { return []byte{byte(f.A), byte(f.B)}, nil }"),
	ofWord("a word both ways", wordAsText+textToWord),
	ofWord("a word one way", wordAsText),
	ofWord("only read from a word", textToWord),
	ofWord("digits one way", "func (f F#) MarshalText() ([]byte, error) { return []byte(strconv.Itoa(int(f))), nil }"),
	ofWord("only read from digits", "func (f *F#) UnmarshalText(text []byte) error { n, err := strconv.Atoi(string(text)); *f = F#(n); return err }"),
	ofWord("only read from a duration", "func (f *F#) UnmarshalText(text []byte) error { d, err := time.ParseDuration(string(text)); *f = F#(d); return err }"),
	ofWord("YAML writes a word", `func (f F#) MarshalYAML() (any, error) { return "on call", nil }`),
	ofPair("YAML writes a list", pair+"func (f F#) MarshalYAML() (any, error) { return []int{f.A, f.B}, nil }"),
	ofPair("YAML forgets a field", pair+"func (f F#) MarshalYAML() (any, error) { return struct{ A int }{f.A}, nil }"),
	ofPair("a shadow", pair+writes+"struct{ A, B int }{f.A, f.B}) }\n"+reads+"var s struct{ A, B int }"+decodes+"f.A, f.B = s.A, s.B; return nil }"),
	ofPair("a writer that forgets", pair+writes+"struct{ A int }{f.A}) }\n"+reads+"var s struct{ A, B int }"+decodes+"f.A, f.B = s.A, s.B; return nil }"),
	ofPair("a reader that forgets", pair+writes+"struct{ A, B int }{f.A, f.B}) }\n"+reads+"var s struct{ A, B int }"+decodes+"f.A = s.A; return nil }"),
	ofPair("a reader that derives", pair+writes+"struct{ A int }{f.A}) }\n"+reads+"var s struct{ A int }"+decodes+"f.A, f.B = s.A, s.A+1; return nil }"),
	ofPair("a key renamed", pair+writes+"struct{ A, C int }{f.A, f.B}) }\n"+reads+"var s struct{ A, B int }"+decodes+"f.A, f.B = s.A, s.B; return nil }"),
	ofPair("a key as text", pair+writes+"struct{ A int; B string }{f.A, strconv.Itoa(f.B)}) }"),
	ofPair("a twin", pair+"type twin# F#\n"+writes+"twin#(f)) }\n"+reads+"var s twin#"+decodes+"*f = F#(s); return nil }"),
	ofPair("a dropped copy", pair+"type twin# F#\n"+writes+"twin#(f)) }\n"+reads+"var s twin#"+decodes+"return nil }"),
	ofPair("a rebound receiver", pair+"type twin# F#\n"+writes+"twin#(f)) }\n"+reads+"var s twin#"+decodes+"f = (*F#)(&s); return nil }"),
	ofPair("hidden behind text", hidden+"func (f F#) MarshalText() ([]byte, error) { return []byte(strconv.Itoa(f.A) + strconv.Itoa(f.b)), nil }\n"+
		"func (f *F#) UnmarshalText(text []byte) error { f.A, f.b = int(text[0]-48), int(text[1]-48); return nil }"),
	{name: "an interface", field: "F I#", value: "F: &S#{3}", decls: shape},
	{name: "a nil interface", field: "F I# 'TAG:\",omitempty\"'", decls: shape},
	{name: "a hidden field that is used", field: "f int", value: "f: len(os.Args)", use: "_ = $.f + 1"},
	{name: "a hidden field that is restored", field: "f int", value: "f: len(os.Args)", use: "$.f = len(os.Args); _ = $.f + 1"},
	{name: "a skipped field that is used", field: "F int 'TAG:\"-\"'", value: "F: len(os.Args)", use: "_ = $.F + 1"},
	{name: "false over true", field: "F bool 'TAG:\"f,omitempty\"'", value: "F: false", defaults: "F: true"},
	{name: "false over true, always written", field: "F bool 'TAG:\"f\"'", value: "F: false", defaults: "F: true"},
	{name: "0 over 5", field: "F int 'TAG:\"f,omitempty\"'", value: "F: 0", defaults: "F: 5"},
	{name: "0 over 5, with omitzero", field: "F int 'json:\"f,omitzero\" cbor:\"f,omitzero\"'", value: "F: 0", defaults: "F: 5"},
	{name: "empty over text", field: "F string 'TAG:\"f,omitempty\"'", value: `F: ""`, defaults: `F: "x"`},
	{name: "a pointer to 0", field: "F *int", value: "F: new(0)"},
	{name: "a pointer to 1", field: "F *int", value: "F: new(1)"},
	{name: "a key of another library", field: "FirstName string 'json:\"first_name\"'", value: `FirstName: "x"`},
	asserting("5", "int"), asserting("5", "int32"), asserting("5", "int64"), asserting("5", "uint64"), asserting("1.5", "float64"),
	asserting("float32(1.5)", "float32"), asserting(`"x"`, "string"), asserting(`[]string{"x"}`, "[]string"), asserting(`[]any{"x"}`, "[]any"),
	asserting(`map[string]any{"k": "x"}`, "map[string]any"), asserting(`map[string]string{"k": "x"}`, "map[string]string"),
	asserting("time.Unix(9, 0).UTC()", "time.Time"), asserting(`[]byte("x")`, "[]byte"),
}
