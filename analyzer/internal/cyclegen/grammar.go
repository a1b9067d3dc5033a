package cyclegen

const imports = `import ("encoding/gob"; "encoding/json"; "encoding/xml"; "io"; "context")
var _, _, _, _, _ = gob.Register, json.Marshal, xml.Marshal, io.Discard, context.TODO
`

const sharedDeclarations = `
type Visitor interface{ Visit(any) any }
type Tree[T any] struct { Item T; Kids []*Tree[T]; Twin *Twin[T] }
type Twin[T any] struct { Tree[T]; Up map[string]*Twin[T] }
func (t *Tree[T]) Visit(a any) any { for _, kid := range t.Kids { a = kid.Visit(t.Item) }; return []any{a, t} }
type Chain []Chain
type Index map[string]Index
type Loop *Loop
type State func(any) State
var (Root any; Head = new(Node0); Table = map[string]any{}; Hook func(any) any; Queue = make(chan any); kept any)
type Key string
var Ctx = context.TODO()
type inbox struct { node Node0; queue chan any; nodes chan *Node0 }
type Mailer struct{ box *inbox }
func NewMailer() Mailer { return Mailer{&inbox{queue: make(chan any)}} }
func (m Mailer) Send(v any) any { m.box.queue <- v; m.box.nodes <- nil; return v }
func Keep(v any) any { old := kept; kept = v; return old }
`

// extraFields holds the choices for a node's last field.
var extraFields = []string{
	"Done chan int", "Kids []SELF", "ByName map[string]*SELF", "*SELF", "Visitor", "Tree *Tree[SELF]", "Twin[*SELF]",
	"Chain Chain", "Index Index", "Loop Loop", "State State", "Other *Node1", "Err error",
}

// marshaled holds what a node n may encode in its own marshaler.
var marshaled = []string{"n", "*n", "n.Any", "n.Next", "n.hidden", "n.Visit(n)", "[]any{n.Peer, n.Map}"}

// locals holds the variables that statements use. In a template, @ qualifies a name of the library.
var locals = []struct{ name, declaration string }{
	{"a", "var a any"},
	{"b", "var b any = make(chan int)"},
	{"p", "p := new(@Node0)"},
	{"q", "q := new(@Node1)"},
	{"m", "m := map[string]any{}"},
	{"s", "s := make([]any, 1)"},
	{"f", "var f func(any) any"},
}

// grammar gives the choices for each symbol. Each has at least one without further symbols.
var grammar = map[string][]string{
	"<stmt>": {
		"<place> = <any>", "<place> = <any>", "<place> = <any>", "<place>, <place> = <any>, <any>",
		"<encode>", "<encode>", "<encode>", "<encode>",
		"p.Any = p", "q.Any = *q", "p.Peer, q.Peer = q, p", `m["self"] = m`, "s[0] = s", "s = append(s, s, &s)", "a = &a",
		"p.Next = <node>", "p = <node>", "<node>.Map = <map>", "<node>.List = <list>", "<node>.Peer = <visitor>",
		"f = <func>", "<node>.Func = <func>", "@Hook = <func>", "@Head = <node>", "@Queue <- <any>", "gob.Register(<any>)",
		"for range 9 { <stmt>; <stmt> }", "for ; p != nil; p = p.Next { <stmt> }", "for _, b = range <list> { <stmt> }",
		"for _, a = range <map> { <stmt> }", "if any(<any>) != nil { <stmt> } else { <stmt> }",
		"switch x := any(<any>).(type) { case *@Node0: p = x; <stmt>; case []any: return <func>(x[0]); case @Visitor: a = x.Visit(x) }",
		"defer func() any { <stmt>; return nil }()", "go <func>(<any>)", `delete(<map>, "self")`,
		"@Ctx = context.WithValue(@Ctx, <key>, <any>)", "if p != nil { defer <func>(<any>) }",
	},
	"<encode>": {
		"json.Marshal(a)", "json.Marshal(p)", "json.Marshal(<any>)", "json.Marshal(<any>)", "xml.Marshal(<any>)",
		"gob.NewEncoder(io.Discard).Encode(<any>)", "json.Unmarshal(nil, <any>)",
	},
	"<key>":   {`@Key("a > b")`, `@Key("new x in y for z")`, `"parameter 0 of \x00"`, `@Key("")`},
	"<place>": {"a", "b", "p.Any", "q.Any", "<node>.Any", `<map>["self"]`, "<list>[0]", "@Root"},
	"<any>": {
		"a", "a", "b", "&a", "p", "q", "*q", "m", "s", "@Root", "<-@Queue", "<place>", "<node>", "*<node>", "<map>", "<list>", "<func>", "<visitor>",
		"<func>(<any>)", "<visitor>.Visit(<any>)", "@F0(<any>, <node>)", "@F1(<any>, <node>)", "@F2(<any>, <node>)",
		"@Ctx.Value(<key>)", "@NewMailer().Send(<any>)", "@Generic(<any>, <node>)", "@Keep(<any>)", "@Chain{{}}", `@Index{"self": nil}`, "new(@Loop)",
	},
	"<node>":    {"p", "p", "p.Next", "@Head", "<node>.Next", "(&@Node0{Any: <any>, Next: <node>})", "any(<any>).(*@Node0)"},
	"<map>":     {"m", "m", "@Table", "<node>.Map", `(map[string]any{"self": <any>})`, "any(<any>).(map[string]any)"},
	"<list>":    {"s", "s", "<node>.List", "([]any{<any>, <any>})", "append(<list>, <any>)"},
	"<visitor>": {"p", "q", "<node>.Peer", "(&@Tree[any]{Item: <any>})", "(&@Twin[*@Node1]{})", "any(<any>).(@Visitor)"},
	"<func>": {
		"f", "@Hook", "@Keep", "p.Visit", "<visitor>.Visit", "<node>.Func",
		"(func(a any) any { <stmt>; return <any> })", "(func(any) any { return f(f) })",
	},
}
