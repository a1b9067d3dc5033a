package flowgen

// onward holds the steps in which the value goes on through further indirection, or is kept and encoded later.
var onward = []Step{
	{Name: "hops/renderer-then-variable", Body: `return $Respond($AsJSON{v})`, Lib: `
		var $marshal func(any) error
		func init() { $marshal = func(v any) error { NEXT(v) } }
		type $Renderer interface{ Render() error }
		type $AsJSON struct{ Data any }
		func (j $AsJSON) Render() error { return $marshal(j.Data) }
		func $Respond(r $Renderer) error { return r.Render() }`},

	{Name: "reply/filled-through-pointer", Body: `var reply $Reply; if err := $Fill(v, &reply); err != nil { return err }; NEXT(reply)`, Lib: filledReply},
	{Name: "reply/filled-with-another", NearMiss: true, Body: `_ = v; var reply $Reply; if err := $Fill("plain", &reply); err != nil { return err }; NEXT(reply)`, Lib: filledReply},

	{Name: "consumer/started-by-constructor", Body: `return $New().Send(v)`, Lib: `
		type $Pump struct{ in chan any; out chan error }
		func $New() *$Pump { p := &$Pump{make(chan any), make(chan error)}; go p.run(); return p }
		func (p *$Pump) run() {
			defer func() { if cause := recover(); cause != nil { p.out <- fmt.Errorf("%v", cause) } }()
			p.out <- $send(<-p.in)
		}
		func (p *$Pump) Send(v any) error { p.in <- v; return <-p.out }` + plainSend},
	{Name: "consumer/batches", Body: `c := $New(); c.Add(v); return c.Flush()`, Apart: true, Lib: `
		type $Client struct{ pending []any }
		func $New() *$Client { return new($Client) }
		func (c *$Client) Add(v any) { c.pending = append(c.pending, v) }
		func (c *$Client) Flush() error { batch := c.pending; c.pending = nil; NEXT(batch) }`},

	{Name: "list/slices.Concat", Body: `NEXT(slices.Concat([]any{"plain"}, []any{v}))`},
	{Name: "list/slices.Clip", Body: `NEXT(append(slices.Clip([]any{v}), "plain"))`},
	{Name: "list/slices.Insert", Body: `NEXT(slices.Insert([]any{"plain"}, 0, any(v)))`},
	{Name: "list/slices.Grow", Body: `NEXT(slices.Grow([]any{v}, 2))`},
	{Name: "list/slices.Repeat", Body: `NEXT(slices.Repeat([]any{v}, 2))`},
	{Name: "list/slices.Collect", Body: `NEXT(slices.Collect(maps.Values(map[string]any{"a": v})))`},
	{Name: "list/slices.AppendSeq", Body: `NEXT(slices.AppendSeq([]any{"plain"}, slices.Values([]any{v})))`},
	{Name: "list/pulled-events", Body: `e := new($Entity); e.Raise(v); return $Dispatch(e.Pull()...)`, Lib: `
		type $Entity struct{ pending []any }
		func (e *$Entity) Raise(v any) { e.pending = append(e.pending, v) }
		func (e *$Entity) Pull() []any { pending := e.pending; e.pending = nil; return pending }
		func $Dispatch(batch ...any) (err error) { for _, v := range batch { err = errors.Join(err, $send(v)) }; return err }` + plainSend},

	{Name: "copy/with-one-more-entry", Body: `NEXT($Fields{}.With("a", "plain").With("b", v).All())`, Lib: `
		type $Fields struct{ all map[string]any }
		func (f $Fields) With(key string, v any) $Fields {
			next := map[string]any{key: v}
			maps.Copy(next, f.all)
			return $Fields{next}
		}
		func (f $Fields) All() map[string]any { return f.all }`},
	{Name: "copy/of-an-error", Body: `return $Report(fmt.Errorf("step: %w", $Fault{}.With(v)))`, Lib: `
		type $Fault struct{ details []any }
		func ($Fault) Error() string { return "fault" }
		func (f $Fault) With(v any) $Fault { f.details = append(slices.Clip(f.details), v); return f }
		func $Report(err error) error {
			var all []any
			for ; err != nil; err = errors.Unwrap(err) { if f, ok := err.($Fault); ok { all = append(all, f.details...) } }
			NEXT(all)
		}`},

	{Name: "walk/linked-list", Body: `NEXT($Collect(&$Node{Value: v}))`, Lib: `
		type $Node struct{ Next *$Node; Value any }
		func $Collect(n *$Node) map[string]any {
			all := map[string]any{}
			for ; n != nil; n = n.Next { all["last"] = n.Value }
			return all
		}`},

	{Name: "predicate/nil-pointer", Body: `return $Send(v)`, Apart: true, Lib: `
		func $IsNil(v any) bool { r := reflect.ValueOf(v); return v == nil || r.Kind() == reflect.Pointer && r.IsNil() }`, Service: `
		func $Send(v any) error { if $IsNil(v) { return nil }; NEXT(v) }`},

	{Name: "format/never-empty", NearMiss: true, Body: `return $New($Logger{}).Run(v)`, Apart: true, Lib: formattingLogger, Service: serviceThatWarns(`"bad: %v"`)},
	{Name: "format/empty", Body: `return $New($Logger{}).Run(v)`, Apart: true, Lib: formattingLogger, Service: serviceThatWarns(`""`)},
}

const (
	filledReply = `
		type $Reply struct{ Body any }
		func $Fill(v any, reply *$Reply) error { reply.Body = v; return nil }`
	formattingLogger = `
		type $Logger struct{}
		func ($Logger) Warn(format string, v any) error { if format != "" { return nil }; NEXT(v) }`
)

func serviceThatWarns(format string) string {
	return `
		type $Warner interface{ Warn(format string, v any) error }
		type $Service struct{ log $Warner }
		func $New(log $Warner) *$Service { return &$Service{log} }
		func (s *$Service) Run(v any) error { return s.log.Warn(` + format + `, v) }`
}
