package flowgen

import "slices"

// Basic holds the steps that plain calls and containers make.
var Basic = slices.Concat(calls, containers, filters, control, onward)

var calls = []Step{
	{Name: "wrapper/func", Body: `return $Send(v)`, Lib: `func $Send(v any) error { NEXT(v) }`},
	{Name: "wrapper/method", Body: `return new($Client).$Send("topic", v)`, Lib: `
		type $Client struct{ sent int }
		func (c *$Client) $Send(topic string, v any) error { c.sent++; NEXT(v) }`},
	{Name: "wrapper/variadic", Body: `return $Send("first", v)`, Lib: `func $Send(all ...any) error { NEXT(all) }`},
	{Name: "wrapper/address", Body: `return $Send(v)`, Lib: `func $Send(v any) error { NEXT(&v) }`},
	{Name: "wrapper/result", Body: `NEXT($Same(v))`, Lib: `func $Same(v any) any { return v }`},
	{Name: "wrapper/two-results", Body: `w, err := $Load(v); if err != nil { return err }; NEXT(w)`,
		Lib: `func $Load(v any) (any, error) { return v, nil }`},
	{Name: "wrapper/out-parameter", Body: `var w any; $Fill(&w, v); NEXT(w)`, Lib: `func $Fill(to *any, v any) { *to = v }`},
	{Name: "wrapper/recursive", Body: `return $Retry(v, 2)`,
		Lib: `func $Retry(v any, n int) error { if n > 0 { return $Retry(v, n-1) }; NEXT(v) }`},
	{Name: "wrapper/mutual", Body: `return $Ping(v, 2)`, Lib: `
		func $Ping(v any, n int) error { return $pong(v, n-1) }
		func $pong(v any, n int) error { if n > 0 { return $Ping(v, n) }; NEXT(v) }`},
	{Name: "wrapper/other-argument", NearMiss: true, Body: `return $Send(v, "plain")`,
		Lib: `func $Send(trace, v any) error { _ = fmt.Sprint(trace); NEXT(v) }`},
	{Name: "wrapper/other-result", NearMiss: true, Body: `_, w := $Split(v); NEXT(w)`,
		Lib: `func $Split(v any) (any, any) { return v, "plain" }`},
	{Name: "wrapper/as-text", NearMiss: true, Body: `NEXT($Describe(v))`,
		Lib: `func $Describe(v any) any { return fmt.Sprintf("%T", v) }`},

	{Name: "boundary/func", Apart: true, Body: `return $Send(v)`, Lib: `func $Send(v any) error { NEXT(v) }`},
	{Name: "boundary/two", Apart: true, Body: `return $Forward(v)`,
		Service: `func $Forward(v any) error { return $Send(v) }`, Lib: `func $Send(v any) error { NEXT(v) }`},
	{Name: "boundary/constructor", Apart: true, Body: `NEXT($New(v))`, Lib: `
		type $Reply struct{ Data any }
		func $New(v any) *$Reply { return &$Reply{Data: v} }`},
	{Name: "boundary/func-variable", Apart: true, Body: `return $Send(v)`, Lib: `
		var $Send = $send
		func $send(v any) error { NEXT(v) }`},
	{Name: "boundary/private-field", NearMiss: true, Apart: true, Body: `NEXT($New(v))`, Lib: `
		type $Reply struct{ Code int; data any }
		func $New(v any) *$Reply { return &$Reply{Code: 1, data: v} }`},

	{Name: "closure/argument", Body: `send := func(v any) error { NEXT(v) }; return send(v)`},
	{Name: "closure/capture", Body: `send := func() error { NEXT(v) }; return send()`},
	{Name: "closure/callback", Body: `return $With(func() error { NEXT(v) })`, Lib: `func $With(do func() error) error { return do() }`},
	{Name: "closure/passed-to", Body: `return $Each(v, func(v any) error { NEXT(v) })`,
		Lib: `func $Each(v any, do func(any) error) error { return do(v) }`},
	{Name: "closure/producer", Body: `return $Serve(func() any { return v })`, Lib: `func $Serve(get func() any) error { NEXT(get()) }`},
	{Name: "closure/returned", Body: `return $Sender()(v)`, Lib: `func $Sender() func(any) error { return func(v any) error { NEXT(v) } }`},
	{Name: "closure/assigns", Body: `var w any; set := func() { w = v }; set(); NEXT(w)`},
	{Name: "closure/resets", NearMiss: true, Body: `var w any = v; reset := func() { w = "plain" }; reset(); NEXT(w)`},
	{Name: "closure/other-one", NearMiss: true, Body: `
		keep, send := func(any) {}, func(v any) error { NEXT(v) }
		keep(v); return send("plain")`},

	{Name: "methodvalue/bound", Body: `send := $Client{}.$Send; return send(v)`, Lib: client},
	{Name: "methodvalue/expression", Body: `send := $Client.$Send; return send($Client{}, v)`, Lib: client},
	{Name: "methodvalue/passed", Body: `return $Apply($Client{}.$Send, v)`,
		Lib: client + `func $Apply(do func(any) error, v any) error { return do(v) }`},
	{Name: "methodvalue/receiver", Body: `flush := $Batch{Data: v}.$Flush; return flush()`, Lib: `
		type $Batch struct{ Data any }
		func (b $Batch) $Flush() error { NEXT(b.Data) }`},
	{Name: "methodvalue/other-method", NearMiss: true, Body: `send := $Client{}.$Drop; return send(v)`,
		Lib: client + `func ($Client) $Drop(any) error { return nil }`},

	{Name: "generic/func", Body: `return $Send(v)`, Lib: `func $Send[T any](v T) error { NEXT(v) }`},
	{Name: "generic/result", Body: `NEXT($Same(v))`, Lib: `func $Same[T any](v T) T { return v }`},
	{Name: "generic/envelope", Body: `NEXT($PageOf(v))`, Lib: `
		type $Page[T any] struct{ Items []T }
		func $PageOf[T any](v T) $Page[T] { return $Page[T]{Items: []T{v}} }`},
	{Name: "generic/method", Body: `return $BoxOf(v).$Send()`, Lib: `
		type $Box[T any] struct{ item T }
		func $BoxOf[T any](v T) *$Box[T] { return &$Box[T]{item: v} }
		func (b *$Box[T]) $Send() error { NEXT(b.item) }`},
	{Name: "generic/other-parameter", NearMiss: true, Body: `return $Send(v, "plain")`, Lib: `func $Send[K, V any](_ K, v V) error { NEXT(v) }`},
	{Name: "generic/phantom", NearMiss: true, Body: `NEXT($RefTo(v))`, Lib: `
		type $Ref[T any] struct{ ID int }
		func $RefTo[T any](T) $Ref[T] { return $Ref[T]{ID: 1} }`},

	{Name: "interface/local", Body: `var s $Sender = $Client{}; return s.$Send(v)`, Lib: client + sender},
	{Name: "interface/parameter", Body: `return $Use($Client{}, v)`, Lib: client + sender + useSender},
	{Name: "interface/constructor", Body: `return $New().$Send(v)`, Lib: client + sender + `func $New() $Sender { return $Client{} }`},
	{Name: "interface/promoted", Body: `var s $Sender = $Outer{}; return s.$Send(v)`, Lib: client + sender + `type $Outer struct{ $Client }`},
	{Name: "interface/getter", Body: `var g $Getter = $Holder{Data: v}; NEXT(g.$Get())`, Lib: `
		type $Getter interface{ $Get() any }
		type $Holder struct{ Data any }
		func (h $Holder) $Get() any { return h.Data }`},
	{Name: "interface/other-local", NearMiss: true, Body: `var s $Sender = $Discard{}; return s.$Send(v)`, Lib: client + sender + discard},
	{Name: "interface/other-parameter", NearMiss: true, Body: `return errors.Join($Use($Discard{}, v), $Use($Client{}, "plain"))`,
		Lib: client + sender + discard + useSender},
}

// Declarations that several steps share.
const (
	client    = "type $Client struct{}\nfunc ($Client) $Send(v any) error { NEXT(v) }\n"
	discard   = "type $Discard struct{}\nfunc ($Discard) $Send(any) error { return nil }\n"
	sender    = "type $Sender interface{ $Send(any) error }\n"
	useSender = "func $Use(s $Sender, v any) error { return s.$Send(v) }\n"
	pair      = "type $Pair struct{ Left, Right any }\n"
	outbox    = `
		type $Outbox struct{ pending, seen []any }
		func (o *$Outbox) $Add(v any) { o.pending = append(o.pending, v) }
		func (o *$Outbox) $Note(v any) { o.seen = append(o.seen, v) }
		func (o *$Outbox) $Flush() error { NEXT(o.pending) }`
)

var containers = []Step{
	{Name: "envelope/value", Body: `NEXT($Pair{Left: v})`, Lib: pair},
	{Name: "envelope/pointer", Body: `NEXT(&$Pair{Left: 1, Right: v})`, Lib: pair},
	{Name: "envelope/anonymous", Body: `NEXT(struct{ Data any }{v})`},
	{Name: "envelope/embedded", Body: `NEXT($Outer{$Pair{Left: v}})`, Lib: pair + `type $Outer struct{ $Pair }`},
	{Name: "envelope/skipped", NearMiss: true, Body: `NEXT($Reply{Code: 1, Debug: v})`,
		Lib: "type $Reply struct{ Code int; Debug any `json:\"-\" yaml:\"-\"` }"},
	{Name: "envelope/marshaler", NearMiss: true, Body: `NEXT($Secret{Data: v})`, Lib: `
		type $Secret struct{ Data any }
		func ($Secret) MarshalText() ([]byte, error) { return []byte("hidden"), nil }`},

	{Name: "field/store", Body: `var p $Pair; p.Left = v; NEXT(p)`, Lib: pair},
	{Name: "field/load", Body: `p := &$Pair{Left: v, Right: 1}; NEXT(p.Left)`, Lib: pair},
	{Name: "field/alias", Body: `p := new($Pair); q := p; q.Left = v; NEXT(p)`, Lib: pair},
	{Name: "field/setter", Body: `p := new($Pair); p.$Set(v); NEXT(p)`, Lib: pair + `func (p *$Pair) $Set(v any) { p.Left = v }`},
	{Name: "field/of-parameter", Body: `return $Send($Pair{Left: v})`, Lib: pair + `func $Send(p $Pair) error { NEXT(p.Left) }`},
	{Name: "field/four-deep", Body: `var a $A; a.B.C.Pair.Left = v; return $Send(a)`, Lib: pair + `
		type $A struct{ B struct{ C struct{ Pair $Pair } } }
		func $Send(a $A) error { NEXT(a.B.C.Pair.Left) }`},
	{Name: "field/encoded-later", Body: `o := new($Outbox); o.$Add(v); return o.$Flush()`, Lib: outbox},
	{Name: "field/global", Body: `$Keep(v); return $Flush()`, Lib: `
		var $kept any
		func $Keep(v any) { $kept = v }
		func $Flush() error { NEXT($kept) }`},
	{Name: "field/sibling", NearMiss: true, Body: `p := &$Pair{Left: v, Right: 1}; NEXT(p.Right)`, Lib: pair},
	{Name: "field/sibling-of-parameter", NearMiss: true, Body: `return $Send($Pair{Left: v, Right: 1})`,
		Lib: pair + `func $Send(p $Pair) error { NEXT(p.Right) }`},
	{Name: "field/of-copy", NearMiss: true, Body: `p := $Pair{Left: 1}; q := p; q.Left = v; _ = q; NEXT(p)`, Lib: pair},
	{Name: "field/value-receiver", NearMiss: true, Body: `p := $Pair{Left: 1}; p.$Set(v); NEXT(p)`,
		Lib: pair + `func (p $Pair) $Set(v any) { p.Left = v }`},
	{Name: "field/never-encoded", NearMiss: true, Body: `o := new($Outbox); o.$Note(v); o.$Add(1); return o.$Flush()`, Lib: outbox},

	{Name: "map/literal", Body: `NEXT(map[string]any{"id": 1, "data": v})`},
	{Name: "map/store", Body: `m := map[string]any{}; m["data"] = v; NEXT(m)`},
	{Name: "map/computed-key", Body: `m := make(map[string]any); m[fmt.Sprint(1)] = v; NEXT(m)`},
	{Name: "map/lookup", Body: `m := map[string]any{"id": 1, "data": v}; NEXT(m["data"])`},
	{Name: "map/range", Body: `to := map[string]any{}; for k, e := range map[string]any{"data": v} { to[k] = e }; NEXT(to)`},
	{Name: "map/copy", Body: `to := map[string]any{}; maps.Copy(to, map[string]any{"data": v}); NEXT(to)`},
	{Name: "map/filled-by-callee", Body: `m := $Fields{}; m.$Put("data", v); NEXT(m)`, Lib: `
		type $Fields map[string]any
		func (f $Fields) $Put(key string, v any) { f[key] = v }`},
	{Name: "map/other-key", NearMiss: true, Body: `m := map[string]any{"id": 1, "data": v}; NEXT(m["id"])`},
	{Name: "map/keys-only", NearMiss: true, Body: `var keys []any; for k := range map[string]any{"data": v} { keys = append(keys, k) }; NEXT(keys)`},

	{Name: "slice/literal", Body: `NEXT([]any{1, v})`},
	{Name: "slice/array", Body: `NEXT([2]any{v, 1})`},
	{Name: "slice/append", Body: `var s []any; for range 2 { s = append(s, v) }; NEXT(s)`},
	{Name: "slice/store", Body: `s := make([]any, 2); s[1] = v; NEXT(s[1:])`},
	{Name: "slice/range", Body: `for _, e := range []any{v} { NEXT(e) }; return nil`},
	{Name: "slice/clone", Body: `NEXT(slices.Clone([]any{v}))`},
	{Name: "slice/other-index", NearMiss: true, Body: `s := []any{1, v}; NEXT(s[0])`},
	{Name: "slice/length", NearMiss: true, Body: `NEXT(len([]any{v}))`},
	{Name: "slice/append-elsewhere", NearMiss: true, Body: `s := []any{1}; longer := append(s, v); _ = longer; NEXT(s)`},

	{Name: "channel/buffered", Body: `c := make(chan any, 1); c <- v; NEXT(<-c)`},
	{Name: "channel/goroutine", Body: `c := make(chan any); go func() { c <- v }(); NEXT(<-c)`},
	{Name: "channel/select", Body: `c := make(chan any, 1); c <- v; select { case e := <-c: NEXT(e); default: return nil }`},
	{Name: "channel/parameter", Body: `c := make(chan any, 1); c <- v; close(c); return $Drain(c)`,
		Lib: `func $Drain(c <-chan any) error { for e := range c { NEXT(e) }; return nil }`},
	{Name: "channel/field", Body: `p := $New(); p.$Post(v); return p.$Pump()`, Lib: `
		type $Peer struct{ out chan any }
		func $New() *$Peer { return &$Peer{out: make(chan any, 1)} }
		func (p *$Peer) $Post(v any) { p.out <- v }
		func (p *$Peer) $Pump() error { NEXT(<-p.out) }`},
	{Name: "channel/other-one", NearMiss: true, Body: `a, b := make(chan any, 1), make(chan any, 1); a <- v; b <- 1; NEXT(<-b)`},
}

// filters test a value, or take it away. Whether a test of its type stops it depends on the steps before.
var filters = []Step{
	{Name: "guard/nil", Body: `return $Send(v)`, Lib: `func $Send(v any) error { if v == nil { return nil }; NEXT(v) }`},
	{Name: "guard/other-cases", Body: `return $Send(v)`,
		Lib: `func $Send(v any) error { switch v.(type) { case []byte, error: return nil; default: NEXT(v) } }`},
	{Name: "guard/has-method", Body: `return $Send(v)`,
		Lib: `func $Send(v any) error { if _, ok := v.(interface{ Mark() }); !ok { return nil }; NEXT(v) }`},
	{Name: "guard/constant", Body: `return $Send(v, true)`, Lib: flagged},
	{Name: "guard/case", NearMiss: true, Body: `return $Send(v)`,
		Lib: `func $Send(v any) error { switch v.(type) { case VALUE: return nil }; NEXT(v) }`},
	{Name: "guard/assertion", NearMiss: true, Body: `return $Send(v)`,
		Lib: `func $Send(v any) error { if _, ok := v.(interface{ Mark() }); ok { return nil }; NEXT(v) }`},
	{Name: "guard/only-basic", NearMiss: true, Body: `return $Send(v)`,
		Lib: `func $Send(v any) error { switch v.(type) { case string, int: NEXT(v) }; return nil }`},
	{Name: "guard/predicate", NearMiss: true, Body: `return $Send(v)`, Lib: `
		func $live(v any) bool { _, ok := v.(VALUE); return ok }
		func $Send(v any) error { if $live(v) { return nil }; NEXT(v) }`},
	{Name: "guard/converts", NearMiss: true, Body: `NEXT($Plain(v))`,
		Lib: `func $Plain(v any) any { if live, ok := v.(VALUE); ok { return live.Name }; return v }`},
	{Name: "guard/constant-off", NearMiss: true, Body: `return $Send(v, false)`, Lib: flagged},

	{Name: "overwrite/with-it", Body: `var w any = 1; _ = w; w = v; NEXT(w)`},
	{Name: "overwrite/in-one-branch", Body: `var w any = v; if strings.Contains("a", "b") { w = 1 }; NEXT(w)`},
	{Name: "overwrite/after-copy", Body: `p := $Pair{Left: v}; q := p; p.Left = 1; NEXT(q)`, Lib: pair},
	{Name: "overwrite/local", NearMiss: true, Body: `var w any = v; _ = w; w = 1; NEXT(w)`},
	{Name: "overwrite/in-both-branches", NearMiss: true,
		Body: `p := $Pair{Left: v}; if strings.Contains("a", "b") { p.Left = 1 } else { p.Left = "plain" }; NEXT(p)`, Lib: pair},
	{Name: "overwrite/through-pointer", NearMiss: true, Body: `var w any = v; p := &w; *p = 1; NEXT(w)`},
	{Name: "overwrite/entry", NearMiss: true, Body: `m := map[string]any{"data": v}; m["data"] = 1; NEXT(m)`},
	{Name: "overwrite/element", NearMiss: true, Body: `s := []any{v}; s[0] = 1; NEXT(s)`},

	{Name: "strip/other-field", Body: `p := &$Pair{Right: v}; $Strip(p); NEXT(p)`, Lib: pair + `func $Strip(p *$Pair) { p.Left = nil }`},
	{Name: "strip/other-key", Body: `m := map[string]any{"id": 1, "data": v}; delete(m, "id"); NEXT(m)`},
	{Name: "strip/of-copy", Body: `p := $Pair{Left: v}; $Strip(p); NEXT(p)`, Lib: pair + `func $Strip(p $Pair) { p.Left = nil }`},
	{Name: "strip/field", NearMiss: true, Body: `p := &$Pair{Left: v}; $Strip(p); NEXT(p)`, Lib: pair + `func $Strip(p *$Pair) { p.Left = nil }`},
	{Name: "strip/returns-copy", NearMiss: true, Body: `NEXT($Pair{Left: v}.$Public())`,
		Lib: pair + `func (p $Pair) $Public() $Pair { p.Left = nil; return p }`},
	{Name: "strip/in-wrapper", NearMiss: true, Body: `return $Send($Pair{Left: v})`, Lib: pair + `func $Send(p $Pair) error { p.Left = nil; NEXT(p) }`},
	{Name: "strip/delete", NearMiss: true, Body: `m := map[string]any{"id": 1, "data": v}; delete(m, "data"); NEXT(m)`},
	{Name: "strip/delete-in-callee", NearMiss: true, Body: `m := map[string]any{"data": v}; $Tidy(m); NEXT(m)`,
		Lib: `func $Tidy(m map[string]any) { delete(m, "data") }`},
	{Name: "strip/clear", NearMiss: true, Body: `m := map[string]any{"data": v}; clear(m); NEXT(m)`},
}

const flagged = `func $Send(v any, enabled bool) error { if !enabled { return nil }; NEXT(v) }`
