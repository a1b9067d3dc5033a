// Package slots has values that reach an encoder through the fields that hold a service together.
package slots

import (
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
)

type Job struct{ Done chan int }

type Codec interface{ Encode(v any) ([]byte, error) }

type jsonCodec struct{}

func (jsonCodec) Encode(v any) ([]byte, error) { return json.Marshal(v) }

type Client struct{ codec Codec }

func NewClient() *Client { return &Client{codec: jsonCodec{}} }

type Request struct {
	Cancel func()
	Extra  map[string]any
}

func (c *Client) Create(r Request) { c.codec.Encode(r) } // want `fails on Request.Cancel`

func contentsAreLeftToCallers() {
	NewClient().Create(Request{Extra: map[string]any{"job": Job{}}}) // want `^Client.Create fails on Request.Extra\["job"\].\(Job\).Done [^;]*; via`
}

type Cache struct{ items map[string]any }

func (c *Cache) Set(key string, v any) { c.items[key] = v }
func (c *Cache) Get(key string) any    { return c.items[key] }

type Profile struct{ Name string }

var jobs, mixed = &Cache{items: map[string]any{}}, &Cache{items: map[string]any{}}

func Remember(id string) {
	jobs.Set(id, Job{}) // want `fails on Job.Done`
	mixed.Set("job "+id, Job{})
	mixed.Set("profile "+id, Profile{})
}

func Show(id string) {
	json.Marshal(jobs.Get("a " + id))
	json.Marshal(mixed.Get("profile " + id))
}

type Result interface{ isResult() }

type Pong struct{}

type Stream struct{ Lines chan string }

func (*Pong) isResult()   {}
func (*Stream) isResult() {}

type Session interface{ Handler() func() Result }

func Answer(s Session) {
	json.Marshal(s.Handler()()) // want `fails on Stream.Lines`
}

func AnswerAllButStreams(s Session) {
	result := s.Handler()()
	if _, streams := result.(*Stream); !streams {
		json.Marshal(result)
	}
}

type part interface{ size() int }

type Text struct{ Body string }

type Live struct{ Next func() }

func (Text) size() int { return 1 }
func (Live) size() int { return 0 }

type Page struct{ Part part }

func pages() []Page { return []Page{{Text{}}, {Live{}}} }

type Source interface{ Load() Page }

func oneBadAmongGood(from Source) {
	json.Marshal(from.Load()) // want `fails on Page.Part.\(Live\).Next`
}

func knownToBeGood() { json.Marshal(Page{Text{}}) }

type Record struct{ live, saved *Cache }

func NewCache(items map[string]any) *Cache { return &Cache{items: items} }

func (r *Record) Clone() *Record { return &Record{live: NewCache(r.live.items), saved: NewCache(r.saved.items)} }

func (r *Record) Watch() { r.live.Set("job", Job{}) }

func (r *Record) Save() { json.Marshal(r.saved.items) }

type endpoint func(*http.Request) any

func (e endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) { json.NewEncoder(w).Encode(e(r)) }

type page func(*http.Request) any

func (p page) ServeHTTP(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, p(r)) }

func currentJob(*http.Request) any { return Job{} }

func Routes(mux *http.ServeMux) {
	mux.Handle("/job.json", endpoint(currentJob)) // want `fails on Job.Done`
	mux.Handle("/job.txt", page(currentJob))
}

type Filter interface{ Apply() }

type Delay struct{ Wake chan int }

func (*Delay) Apply() {}

var prototypes = map[string]Filter{}

func RegisterFilter(name string, f Filter) { prototypes[name] = f }

func init() {
	RegisterFilter("delay", new(Delay)) // want `fails on Delay.Wake`
}

func NewFilter(name string) Filter {
	return reflect.New(reflect.TypeOf(prototypes[name]).Elem()).Interface().(Filter)
}

func Defaults() { json.Marshal(NewFilter("delay")) }

func Lazily(v reflect.Value) {
	content, pointee := v.Interface, v.Elem
	json.Marshal(content())
	json.Marshal(pointee().Interface())
}

type Outcome struct{ Detail any }

func (o *Outcome) Fail(cause error) error {
	o.Detail = Job{}
	return cause
}

func failed() {
	var o Outcome
	o.Fail(nil)
	json.Marshal(o) // want `fails on Outcome.Detail.\(Job\).Done`
}
