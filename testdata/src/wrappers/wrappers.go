package wrappers

import (
	"encoding/json"
	"io"
	"slices"
	"sync"

	"wrappers/lib"
)

type Job struct{ Done chan int }

type Locked struct{ Mu sync.Mutex }

type service struct{ *lib.Cache }

func acrossPackages(s service, w io.Writer) {
	s.Put("job", Job{}) // want `^lib.Cache.Put fails on Job.Done .*; via pack → json.Marshal; `
	s.Put("name", "fine")
	put := s.Put
	put("job", &Job{})                     // want `fails on Job.Done`
	(*lib.Cache).Put(s.Cache, "k", &Job{}) // want `fails on Job.Done`
	lib.Store[*Locked]{}.Save(&Locked{})   // want `fails on Locked.Mu`
	lib.Schema[Job]()                      // want `fails on Job.Done`
	lib.Schema[*Job]()
	lib.Sender(w)(Job{}) // want `fails on Job.Done`
	lib.Marshal(Job{})   // want `fails on Job.Done`
}

func tables(format string) {
	lib.Writers["json"](Job{}) // want `fails on Job.Done`
	lib.Writers["none"](Job{})
	lib.Writers[format](Job{}) // want `fails on Job.Done`
}

func write(format string, v any) { lib.Writers[format](v) }

func tableByArgument() {
	write("none", Job{})
	write("json", Job{}) // want `fails on Job.Done`
}

func interfaces(unknown lib.Codec) {
	lib.NewCodec().Encode(Job{})    // want `fails on Job.Done`
	lib.With(lib.NewCodec(), Job{}) // want `fails on Job.Done`
	lib.With(lib.Discard{}, Job{})
	unknown.Encode(Job{})
}

func onlyAPart() {
	lib.Send(&lib.Request{Context: Job{}, Body: "fine"})
	lib.Send(&lib.Request{Body: Job{}}) // want `fails on lib.Request.Body.\(Job\).Done`
}

func each(method string, args ...any) {
	for _, arg := range args[1:] {
		json.Marshal(arg)
	}
}

func variadic() {
	each("m", Job{}, 1)
	each("m", 1,
		Job{}, // want `^each fails on Job.Done`
		2)
}

func pairs(kv ...any) {
	fields := map[string]any{}
	for i := 0; i+1 < len(kv); i += 2 {
		if key, ok := kv[i].(string); ok {
			fields[key] = kv[i+1]
		}
	}
	json.Marshal(fields)
}

func keysAndValues() {
	pairs("job", Job{}) // want `fails on Job.Done`
}

func retry(v any, tries int) error {
	if tries > 0 {
		return again(v, tries-1)
	}
	_, err := json.Marshal(v)
	return err
}

func again(v any, tries int) error { return retry(v, tries) }

func recursive() error {
	return again(Job{}, 3) // want `fails on Job.Done`
}

func inBackground(v any) {
	go func() { json.Marshal(v) }()
}

func atEnd(v any, writers []io.Writer) {
	defer func() {
		for w := range slices.Values(writers) {
			json.NewEncoder(w).Encode(v)
		}
	}()
}

func closures() {
	inBackground(Job{}) // want `fails on Job.Done`
	atEnd(Job{}, nil)   // want `fails on Job.Done`
	send := func(v any) { json.Marshal(map[string]any{"data": v}) }
	send(Job{}) // want `fails on Job.Done`
	var body any = Job{}
	sync.OnceFunc(func() {
		json.Marshal(body) // want `fails on Job.Done`
	})
}

func apply(marshal func(any) ([]byte, error), v any) { marshal(v) }

func higherOrder() {
	apply(json.Marshal, Job{}) // want `fails on Job.Done`
	apply(lib.Discard{}.Encode, Job{})
}

var replaced = json.Marshal

func init() { replaced = lib.Discard{}.Encode }

func reassigned() { replaced(Job{}) }

type client struct{ marshal func(any) ([]byte, error) }

func newClient() *client { return &client{marshal: json.Marshal} }

func (c *client) post(v any) { c.marshal(v) }

func funcField(c *client) {
	c.post(Job{}) // want `fails on Job.Done`
}

type Envelope struct {
	Err  error
	Data any
}

func respond(e Envelope) {
	json.Marshal(e) // want `^json.Marshal loses Envelope.Err [^;]*; send`
}

func oneReportForEachFault(err error) {
	respond(Envelope{Err: err})
	respond(Envelope{Data: Job{}}) // want `^respond fails on Envelope.Data.\(Job\).Done [^;]*; via`
}

type Optional[T any] struct{ value T }

func (o Optional[T]) MarshalJSON() ([]byte, error) { return json.Marshal(o.value) }

func throughMarshaler() {
	json.Marshal(Optional[Job]{Job{Done: make(chan int)}}) // want `fails on Job.Done`
	json.Marshal(Optional[int]{1})
}

type Page[T any] struct{ Items []T }

func page[T any](items []T) { json.Marshal(Page[T]{items}) }

func genericEnvelope() {
	page([]Job{{}})     // want `fails on \[\]Job\[\].Done`
	page([]any{Job{}})  // want `fails on .*Job\).Done`
	page([]string{"a"}) // fine
	page[Job](nil)
}

func configuredByConstructor() {
	lib.NewService(lib.NewCodec()).Publish(Job{}) // want `fails on Job.Done`
	lib.NewService(lib.Discard{}).Publish(Job{})
}

func init() { lib.Replaceable = lib.Discard{}.Encode }

func variableSetByImporter() { lib.Pack(Job{}) }

func handedOver(w io.Writer) lib.Renderer {
	lib.Respond(w, lib.JSON{Data: "fine"})
	lib.Respond(w, lib.JSON{Data: Job{}}) // want `^lib.JSON.Render fails on lib.JSON.Data.\(Job\).Done`
	return &lib.JSON{Data: Job{}}         // want `fails on lib.JSON.Data`
}

func listJobs(string) (any, error) { return []Job{{}}, nil }

func resultOfFuncArgument() {
	lib.Handle(listJobs) // want `^lib.Handle fails on \[\]Job\[\].Done`
	lib.Handle(func(id string) (any, error) { return id, nil })
}

func logEach(values []any) {
	for _, v := range values {
		json.Marshal(v)
	}
}

func logParts(values []any, last any, n int) {
	if n > 0 {
		logParts(values, nil, n-1)
		logParts(values, nil, n-2)
	}
	logEach(values)
	json.Marshal(last)
}

func afterManyLoops() {
	logParts([]any{Job{}}, nil, 2) // want `fails on .*Done`
	logParts(nil, Job{}, 2)        // want `fails on Job.Done`
}
