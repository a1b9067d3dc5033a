package flowgen

// Layered holds the steps in which one part of a program stores a value, or a func, that another part uses.
var Layered = []Step{
	{Name: "inject/constructor", Apart: true, Body: `return $NewService($Client{}).$Do(v)`, Lib: client, Service: service},
	{Name: "inject/two-layers", Apart: true, Body: `return $NewAPI($NewService($Client{})).$Handle(v)`, Lib: client, Service: service + `
		type $Doer interface{ $Do(any) error }
		type $API struct{ doer $Doer }
		func $NewAPI(d $Doer) *$API { return &$API{doer: d} }
		func (a *$API) $Handle(v any) error { return a.doer.$Do(v) }`},
	{Name: "inject/decorator", Apart: true, Body: `return $NewService($Counted{Inner: $Client{}}).$Do(v)`, Lib: client, Service: service + `
		type $Counted struct{ Inner $Sender }
		func (c $Counted) $Send(v any) error { return c.Inner.$Send(v) }`},
	{Name: "inject/func", Apart: true, Body: `return $NewService($Client{}.$Send).$Do(v)`, Lib: client, Service: `
		type $Service struct{ send func(any) error }
		func $NewService(send func(any) error) *$Service { return &$Service{send: send} }
		func (s *$Service) $Do(v any) error { return s.send(v) }`},
	{Name: "inject/generic", Apart: true, Body: `return $NewService[any]($Store[any]{}).$Do(v)`, Lib: `
		type $Store[T any] struct{}
		func ($Store[T]) $Put(v T) error { NEXT(v) }`, Service: `
		type $Putter[T any] interface{ $Put(T) error }
		type $Service[T any] struct{ store $Putter[T] }
		func $NewService[T any](store $Putter[T]) *$Service[T] { return &$Service[T]{store: store} }
		func (s *$Service[T]) $Do(v T) error { return s.store.$Put(v) }`},
	{Name: "inject/variadic", Apart: true, Body: `return $NewService($Lines{}).$Do(v)`, Lib: `
		type $Lines struct{}
		func ($Lines) $Log(message string, pairs ...any) error { NEXT(pairs) }`, Service: `
		type $Logger interface{ $Log(string, ...any) error }
		type $Service struct{ log $Logger }
		func $NewService(log $Logger) *$Service { return &$Service{log: log} }
		func (s *$Service) $Do(v any) error { return s.log.$Log("done", "value", v) }`},
	{Name: "inject/other-wired", NearMiss: true, Apart: true, Body: `return $NewService($Discard{}).$Do(v)`, Lib: client + discard, Service: service},
	{Name: "inject/two-services", NearMiss: true, Apart: true, Lib: client + discard, Service: service, Body: `
		quiet, loud := $NewService($Discard{}), $NewService($Client{})
		return errors.Join(quiet.$Do(v), loud.$Do("plain"))`},

	{Name: "option/carries", Body: `return $Request($WithBody(v))`, Lib: request},
	{Name: "option/among-others", Body: `return $Request($WithTrace(1), $WithBody(v), $WithTrace(2))`, Lib: request},
	{Name: "option/leaves-alone", Body: `return $Post(v, $WithTrace(1))`, Lib: request + post},
	{Name: "option/turns-on", Body: `return $New($Persist()).$Set(v)`, Lib: persistent},
	{Name: "option/other-field", NearMiss: true, Body: `return $Request($WithTrace(v), $WithBody(1))`, Lib: request},
	{Name: "option/replaces", NearMiss: true, Body: `return $Post(v, $WithBody(1))`, Lib: request + post},
	{Name: "option/not-given", NearMiss: true, Body: `return $New().$Set(v)`, Lib: persistent},

	{Name: "bus/subscriber", Body: `b := new($Bus); b.$Subscribe($Forward); return b.$Publish(v)`, Lib: bus, Service: forward},
	{Name: "bus/injected", Apart: true, Body: `b := new($Bus); b.$Subscribe(func(v any) error { NEXT(v) }); return $NewShop(b).$Sell(v)`,
		Lib: bus, Service: `
		type $Shop struct{ events *$Bus }
		func $NewShop(events *$Bus) *$Shop { return &$Shop{events: events} }
		func (s *$Shop) $Sell(v any) error { return s.events.$Publish(v) }`},
	{Name: "bus/subscriber-filters", NearMiss: true, Body: `b := new($Bus); b.$Subscribe($Forward); return b.$Publish(v)`, Lib: bus,
		Service: `func $Forward(v any) error { if _, ok := v.(VALUE); ok { return nil }; NEXT(v) }`},
	{Name: "bus/two", NearMiss: true, Lib: bus, Service: forward, Body: `
		local, remote := new($Bus), new($Bus)
		local.$Subscribe(func(any) error { return nil }); remote.$Subscribe($Forward)
		return errors.Join(local.$Publish(v), remote.$Publish(1))`},

	{Name: "queue/worker", Body: `q := new($Queue); q.$Push(v); return q.$Work($Spool)`, Lib: queue, Service: spool},
	{Name: "queue/pop", Body: `q := new($Queue); q.$Push(v); NEXT(q.$Pop())`, Lib: queue + `
		func (q *$Queue) $Pop() $Job { job := q.jobs[0]; q.jobs = q.jobs[1:]; return job }`},
	{Name: "queue/other-part", NearMiss: true, Body: `q := new($Queue); q.$Push(v); return q.$Work($Spool)`, Lib: queue,
		Service: `func $Spool(job $Job) error { NEXT(job.ID) }`},
	{Name: "queue/two", NearMiss: true, Lib: queue, Service: spool, Body: `
		inline, remote := new($Queue), new($Queue)
		inline.$Push(v); remote.$Push(1)
		return errors.Join(inline.$Work(func($Job) error { return nil }), remote.$Work($Spool))`},

	{Name: "cache/saved", Body: `c := $NewCache(); c.$Set("k", v); return c.$Save()`, Lib: cache},
	{Name: "cache/get", Body: `c := $NewCache(); c.$Set("k", v); NEXT(c.$Get("k"))`, Lib: plainCache},
	{Name: "cache/two", NearMiss: true, Lib: cache,
		Body: `live, saved := $NewCache(), $NewCache(); live.$Set("k", v); saved.$Set("k", 1); return saved.$Save()`},
	{Name: "cache/two-injected", NearMiss: true, Apart: true, Lib: cache,
		Body: `live, saved := $NewCache(), $NewCache(); $NewService(live, saved).$Do(v); return saved.$Save()`, Service: `
		type $Setter interface{ $Set(string, any) }
		type $Service struct{ live, saved $Setter }
		func $NewService(live, saved $Setter) *$Service { return &$Service{live: live, saved: saved} }
		func (s *$Service) $Do(v any) { s.live.$Set("k", v); s.saved.$Set("k", 1) }`},

	{Name: "syncmap/local", Body: `var m sync.Map; m.Store("k", v); w, _ := m.Load("k"); NEXT(w)`},
	{Name: "syncmap/field", Body: `h := new($Hub); h.$Attach(1, v); NEXT(h.$Stats())`, Lib: hub},
	{Name: "syncmap/other-field", NearMiss: true, Body: `h := new($Hub); h.$Attach(v, 1); NEXT(h.$Stats())`, Lib: hub},
	{Name: "syncmap/two", NearMiss: true, Body: `var a, b sync.Map; a.Store("k", v); b.Store("k", 1); w, _ := b.Load("k"); NEXT(w)`},

	{Name: "context/local", Body: `ctx := context.WithValue(context.Background(), $Key{}, v); NEXT(ctx.Value($Key{}))`, Lib: `type $Key struct{}`},
	{Name: "context/accessors", Body: `return $Audit($WithUser($WithTrace(context.Background(), 1), v))`, Lib: contextKeys, Service: audit},
	{Name: "context/other-key", NearMiss: true, Body: `return $Audit($WithUser($WithTrace(context.Background(), v), 1))`, Lib: contextKeys, Service: audit},
	{Name: "context/other-constant", NearMiss: true, Lib: "type $Key int\nconst $User $Key = 1\nconst $Trace $Key = 2", Body: `
		ctx := context.WithValue(context.WithValue(context.Background(), $Trace, v), $User, 1)
		NEXT(ctx.Value($User))`},

	{Name: "error/details", Lib: detailed, Service: respond, Body: `return $Respond($NewError().$With("cause", v))`},
	{Name: "error/handled", NearMiss: true, Lib: detailed, Service: respond,
		Body: `_ = $NewError().$With("cause", v).Error(); return $Respond($NewError().$With("cause", 1))`},

	{Name: "handlers/router", Body: `r := $NewRouter(); r.$Get("/", func() (any, error) { return v, nil }); return r.$Serve("/")`, Lib: router},
	{Name: "handlers/method", Body: `r := $NewRouter(); $Pages{Data: v}.$Mount(r); return r.$Serve("/")`, Lib: router, Service: `
		type $Pages struct{ Data any }
		func (p $Pages) $Mount(r *$Router) { r.$Get("/", p.index) }
		func (p $Pages) index() (any, error) { return p.Data, nil }`},
	{Name: "handlers/table", Body: `return $Dispatch("echo", v)`, Lib: `
		var $table = map[string]func(any) any{"echo": func(v any) any { return v }, "ping": func(any) any { return "pong" }}
		func $Dispatch(method string, v any) error { NEXT($table[method](v)) }`},
	{Name: "handlers/middleware", Body: `return $Logged($Forward)(v)`, Service: forward,
		Lib: `func $Logged(inner func(any) error) func(any) error { return func(v any) error { return inner(v) } }`},
	{Name: "handlers/other-adapter", NearMiss: true, Lib: `
		func $Encoded(get func() any) func() error { return func() error { NEXT(get()) } }
		func $Printed(get func() any) func() error { return func() error { _ = fmt.Sprint(get()); return nil } }`, Body: `
		table := map[string]func() error{"/live": $Printed(func() any { return v }), "/": $Encoded(func() any { return 1 })}
		return errors.Join(table["/live"](), table["/"]())`},

	{Name: "registry/encoders", Lib: client + sender + registry,
		Body: `r := $NewRegistry(); r.$Register("wire", $Client{}); return r.$Lookup("wire").$Send(v)`},
	{Name: "registry/factories", Body: `$Register("thing", func() any { return v }); NEXT($Make("thing"))`, Lib: factories},
	{Name: "registry/other-encoder", NearMiss: true, Lib: client + discard + sender + registry, Body: `
		r := $NewRegistry(); r.$Register("wire", $Client{}); r.$Register("none", $Discard{})
		return errors.Join(r.$Lookup("none").$Send(v), r.$Lookup("wire").$Send(1))`},
	{Name: "registry/other-factory", NearMiss: true, Lib: factories,
		Body: `$Register("live", func() any { return v }); $Register("plain", func() any { return 1 }); NEXT($Make("plain"))`},

	{Name: "reflection/nil-check", Body: `return $Send(v)`, Lib: `func $Send(v any) error {
		if r := reflect.ValueOf(v); v == nil || r.Kind() == reflect.Pointer && r.IsNil() { return nil }
		NEXT(v) }`},
	{Name: "reflection/other-kind", Body: `return $Send(v)`,
		Lib: `func $Send(v any) error { if reflect.ValueOf(v).Kind() == reflect.String { return nil }; NEXT(v) }`},
	{Name: "reflection/only-kind", NearMiss: true, Body: `return $Send(v)`,
		Lib: `func $Send(v any) error { if reflect.ValueOf(v).Kind() != reflect.String { return nil }; NEXT(v) }`},
	{Name: "reflection/replaces-kind", NearMiss: true, Body: `return $Send(v)`, Lib: `func $Send(v any) error {
		switch reflect.ValueOf(v).Kind() { case reflect.Struct, reflect.Pointer: v = fmt.Sprintf("%T", v) }
		NEXT(v) }`},

	{Name: "slog/injected", Apart: true, Body: `var b bytes.Buffer; $NewService($NewJSON(&b)).$Do(v); return $Check(&b)`, Lib: loggers, Service: logging},
	{Name: "slog/renames", Apart: true, Body: `var b bytes.Buffer; $NewService($New(&b)).$Do(v); return $Check(&b)`, Service: logging, Lib: checkLog + `
		func $New(w io.Writer) *slog.Logger {
			rename := func(_ []string, a slog.Attr) slog.Attr { a.Key = strings.ToUpper(a.Key); return a }
			return slog.New(slog.NewJSONHandler(w, &slog.HandlerOptions{ReplaceAttr: rename})) }`},
	{Name: "slog/replaces", NearMiss: true, Apart: true, Spreads: true, Body: `var b bytes.Buffer; $NewService($New(&b)).$Do(v); return $Check(&b)`, Service: logging, Lib: checkLog + `
		func $New(w io.Writer) *slog.Logger {
			asText := func(_ []string, a slog.Attr) slog.Attr { return slog.String(a.Key, a.Value.String()) }
			return slog.New(slog.NewJSONHandler(w, &slog.HandlerOptions{ReplaceAttr: asText})) }`},
	{Name: "slog/two", NearMiss: true, Apart: true, Lib: loggers, Service: logging,
		Body: `var b bytes.Buffer; $NewService($NewText(&b)).$Do(v); $NewService($NewJSON(&b)).$Do(1); return $Check(&b)`},
}

// Declarations that several steps share.
const (
	service = sender + `
		type $Service struct{ out $Sender }
		func $NewService(out $Sender) *$Service { return &$Service{out: out} }
		func (s *$Service) $Do(v any) error { return s.out.$Send(v) }`
	request = `
		type $request struct{ body, trace any }
		type $Option func(*$request)
		func $WithBody(v any) $Option { return func(r *$request) { r.body = v } }
		func $WithTrace(v any) $Option { return func(r *$request) { r.trace = v } }
		func $Request(options ...$Option) error { return $send(new($request), options) }
		func $send(r *$request, options []$Option) error { for _, apply := range options { apply(r) }; NEXT(r.body) }`
	post = `
		func $Post(v any, options ...$Option) error { return $send(&$request{body: v}, options) }`
	persistent = client + sender + `
		type $Store struct{ last any; disk $Sender }
		func $Persist() func(*$Store) { return func(s *$Store) { s.disk = $Client{} } }
		func $New(options ...func(*$Store)) *$Store { s := new($Store); for _, apply := range options { apply(s) }; return s }
		func (s *$Store) $Set(v any) error { s.last = v; if s.disk == nil { return nil }; return s.disk.$Send(v) }`
	bus = `
		type $Bus struct{ subscribers []func(any) error }
		func (b *$Bus) $Subscribe(f func(any) error) { b.subscribers = append(b.subscribers, f) }
		func (b *$Bus) $Publish(v any) error { for _, f := range b.subscribers { if err := f(v); err != nil { return err } }; return nil }`
	forward = `func $Forward(v any) error { NEXT(v) }`
	queue   = `
		type $Job struct{ ID int; Payload any }
		type $Queue struct{ jobs []$Job }
		func (q *$Queue) $Push(v any) { q.jobs = append(q.jobs, $Job{ID: len(q.jobs), Payload: v}) }
		func (q *$Queue) $Work(do func($Job) error) error { for _, job := range q.jobs { if err := do(job); err != nil { return err } }; return nil }`
	spool      = `func $Spool(job $Job) error { NEXT(job) }`
	plainCache = `
		type $Cache struct{ items map[string]any }
		func $NewCache() *$Cache { return &$Cache{items: map[string]any{}} }
		func (c *$Cache) $Set(key string, v any) { c.items[key] = v }
		func (c *$Cache) $Get(key string) any { return c.items[key] }`
	cache = plainCache + `
		func (c *$Cache) $Save() error { NEXT(c.items) }`
	hub = `
		type $Hub struct{ clients, stats sync.Map }
		func (h *$Hub) $Attach(client, stats any) { h.clients.Store("k", client); h.stats.Store("k", stats) }
		func (h *$Hub) $Stats() map[string]any {
			all := map[string]any{}
			h.stats.Range(func(key, v any) bool { all[key.(string)] = v; return true })
			return all }`
	contextKeys = `
		type $userKey struct{}
		type $traceKey struct{}
		func $WithUser(ctx context.Context, v any) context.Context { return context.WithValue(ctx, $userKey{}, v) }
		func $WithTrace(ctx context.Context, v any) context.Context { return context.WithValue(ctx, $traceKey{}, v) }
		func $User(ctx context.Context) any { return ctx.Value($userKey{}) }`
	audit    = `func $Audit(ctx context.Context) error { NEXT($User(ctx)) }`
	detailed = `
		type $Error struct{ Details map[string]any }
		func $NewError() *$Error { return &$Error{Details: map[string]any{}} }
		func (e *$Error) Error() string { return "failed" }
		func (e *$Error) $With(key string, v any) *$Error { e.Details[key] = v; return e }`
	respond = `func $Respond(err error) error { var known *$Error; if !errors.As(err, &known) { return nil }; NEXT(known.Details) }`
	router  = `
		type $Router struct{ table map[string]func() (any, error) }
		func $NewRouter() *$Router { return &$Router{table: map[string]func() (any, error){}} }
		func (r *$Router) $Get(path string, handle func() (any, error)) { r.table[path] = handle }
		func (r *$Router) $Serve(path string) error { result, err := r.table[path](); if err != nil { return err }; NEXT(result) }`
	registry = `
		type $Registry struct{ byName map[string]$Sender }
		func $NewRegistry() *$Registry { return &$Registry{byName: map[string]$Sender{}} }
		func (r *$Registry) $Register(name string, s $Sender) { r.byName[name] = s }
		func (r *$Registry) $Lookup(name string) $Sender { return r.byName[name] }`
	factories = `
		var $factories = map[string]func() any{}
		func $Register(name string, build func() any) { $factories[name] = build }
		func $Make(name string) any { return $factories[name]() }`
	// slog writes the encoder's error into the line.
	checkLog = `
		func $Check(lines *bytes.Buffer) error { if strings.Contains(lines.String(), "!ERROR") { return errors.New(lines.String()) }; return nil }`
	loggers = checkLog + `
		func $NewJSON(w io.Writer) *slog.Logger { return slog.New(slog.NewJSONHandler(w, nil)) }
		func $NewText(w io.Writer) *slog.Logger { return slog.New(slog.NewTextHandler(w, nil)) }`
	logging = `
		type $Service struct{ log *slog.Logger }
		func $NewService(log *slog.Logger) *$Service { return &$Service{log: log} }
		func (s *$Service) $Do(v any) { s.log.Info("done", "value", v) }`
)
