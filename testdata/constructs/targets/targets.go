// Package targets decodes into each kind of target.
package targets

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"net/url"
	"os"
	"time"

	"gopkg.in/yaml.v2"

	"constructs/kinds"
	"constructs/targets/base"
)

func decode(data []byte, contentType string, target any) error {
	if w, ok := target.(io.Writer); ok && contentType == "text" {
		w.Write(data)
	}
	if contentType == "raw" {
		*target.(*[]byte) = data
		return nil
	}
	err := json.Unmarshal(data, target)
	if s, ok := target.(fmt.Stringer); ok {
		fmt.Println(s)
	}
	return err
}

func decodeBody(data []byte, e *kinds.Envelope) error { return json.Unmarshal(data, e.Body) }

func decodeEither(data []byte, target any) error {
	if data[0] == '<' {
		return xml.Unmarshal(data, target)
	}
	return json.Unmarshal(data, target)
}

type Buffer struct{ data []byte }

func (Buffer) Write([]byte) (int, error) { return 0, nil }
func (Buffer) String() string            { return "" }

func Wrappers(data []byte, given any) (m map[string]int) {
	decode(data, "json", Buffer{})                         // reported
	decodeBody(data, &kinds.Envelope{Body: kinds.Plain{}}) // reported
	decodeEither(data, &m)
	var plain kinds.Plain
	decodeBody(data, &kinds.Envelope{Body: &plain})
	json.Unmarshal(data, given)
	return m
}

type (
	Request struct {
		Name  string
		Shape fmt.Stringer `json:"shape"`
	}
	Optional struct {
		Shape fmt.Stringer `json:"shape,omitempty"`
		Name  string
	}
	Nested struct {
		Inner Request
	}
	Foreign struct {
		Inner base.Request
	}
	Injected struct {
		Name  string
		Clock fmt.Stringer
	}
	Pointed struct {
		Name  string
		Clock fmt.Stringer
	}
	Empty   struct{ base.Common }
	Hidden  struct{ common base.Common }
	Counter struct {
		base.Common
		n int
	}
)

func inject(i *Injected, p *Pointed, set func(*fmt.Stringer)) {
	i.Clock = time.Second
	set(&p.Clock)
}

func Interfaces(data []byte) []any {
	var (
		r Request
		o Optional
		n Nested
		f Foreign
		i Injected
		p Pointed
		e Empty
		h Hidden
		c Counter
		s []fmt.Stringer
		u struct{ n int }
		d struct{ Done chan int }
	)
	json.Unmarshal(data, &r) // reported
	json.Unmarshal(data, &o)
	json.Unmarshal(data, &n) // missed
	json.Unmarshal(data, &f)
	json.Unmarshal(data, &i)
	json.Unmarshal(data, &p)
	json.Unmarshal(data, &e)
	json.Unmarshal(data, &h) // reported
	json.Unmarshal(data, &c) // reported
	json.Unmarshal(data, &s) // reported
	json.Unmarshal(data, &u) // reported
	json.Unmarshal(data, &d)
	return []any{r, o, n, f, i, p, e, h, c, s, u, d}
}

func ByValue(data []byte) { json.Unmarshal(data, Empty{}) } // reported

func EncodedEmpty() { json.Marshal(Empty{base.New()}) }

func IntoField(data []byte, e *kinds.Envelope) { json.Unmarshal(data, &e.Body) }

func IntoEmptyAny(data []byte) (v any) {
	var parsed any
	json.Unmarshal(data, &parsed)
	return parsed
}

func IntoEmptyInterface(data []byte) fmt.Stringer {
	var s fmt.Stringer
	json.Unmarshal(data, &s) // reported
	return s
}

func IntoFilledAny(data []byte) any {
	var parsed any = &kinds.Plain{}
	json.Unmarshal(data, &parsed)
	return parsed
}

func IntoReceived(data []byte, targets chan *kinds.Plain) { json.Unmarshal(data, <-targets) }

func IntoNil(data []byte) { json.Unmarshal(data, nil) }

func IntoMap(data []byte) (m map[string]any) {
	json.Unmarshal(data, &m)
	return m
}

func both() ([]byte, any) { return nil, kinds.Plain{} }

func IntoResult() { json.Unmarshal(both()) } // reported

type Document struct {
	Name  string
	Extra any
}

func FromYAML(data []byte, given any) {
	var v any
	yaml.Unmarshal(data, &v)
	json.Marshal(v) // reported
	var d Document
	yaml.Unmarshal(data, &d)
	json.Marshal(d) // reported
	var plain kinds.Plain
	yaml.Unmarshal(data, &plain)
	json.Marshal(plain)
	yaml.Unmarshal(data, given)
	byName := map[string]any{}
	yaml.Unmarshal(data, byName)
	json.Marshal(byName) // reported
}

func OnlyFromYAML(data []byte) (p kinds.Plain) {
	yaml.Unmarshal(data, &p)
	return p
}

func Settings(data []byte) {
	byName := map[string]any{}
	yaml.Unmarshal(data, &byName)
	byName["version"] = 1
	json.Marshal(byName) // reported
	json.Marshal(byName["version"])
}

type Window struct {
	From  time.Time
	Hooks *kinds.Hooks
	seen  int
}

type Deeper struct{ Window Window }

type Schedule struct {
	Window Window `yaml:",omitempty"`
}

type Plan struct {
	Deeper Deeper `yaml:",omitempty"`
}

type Limits struct {
	Max  int
	seen int
}

type Quota struct {
	Limits Limits `yaml:",omitempty"`
}

type Group struct {
	Limits Limits
}

type Groups struct {
	Group Group `yaml:",omitempty"`
}

func Omitted(limits Limits, n int) {
	yaml.Marshal(Quota{Limits{seen: 1}})
	yaml.Marshal(Quota{Limits{Max: 1, seen: 1}}) // reported
	yaml.Marshal(Quota{Limits{Max: n, seen: 1}}) // reported
	yaml.Marshal(Groups{Group{Limits{seen: 1}}})
	yaml.Marshal(Groups{Group{Limits{Max: 1, seen: 1}}}) // reported
	yaml.Marshal(Groups{Group{limits}})                  // missed
}

func Resources(u *url.URL, f *os.File) {
	json.Marshal(struct{ Log *os.File }{f}) // reported
}
