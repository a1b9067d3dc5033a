package inspect_test

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/serialvet/serialvet/inspect"
)

// Gauges is safe for concurrent use, and for each encoder through its methods.
type Gauges struct {
	Values map[string]any
	Count  int
	mu     sync.Mutex
	// self tells the real one from a copy and from a zero value.
	self *Gauges
	mean float64
}

func (g *Gauges) start(mean float64) *Gauges {
	g.Values, g.self, g.mean = map[string]any{}, g, mean
	return g
}

func (g *Gauges) write() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.Count++
	g.Values[fmt.Sprint(g.Count%50)] = []any{g.Count}
}

func (g *Gauges) MarshalJSON() ([]byte, error) {
	if g.self != g {
		madeUp("Gauges")
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	return json.Marshal(g.mean * float64(len(g.Values)))
}

func (g *Gauges) GobEncode() ([]byte, error) { return g.MarshalJSON() }
func (g *Gauges) MarshalXML(*xml.Encoder, xml.StartElement) error {
	_, err := g.MarshalJSON()
	return err
}

// An Actor would wait for ever on its nil channel.
type Actor struct{ inbox chan int }

func (a Actor) MarshalText() ([]byte, error) {
	if a.inbox == nil {
		madeUp("Actor")
	}
	return []byte("actor"), nil
}

// madeUp ends the tests, since the search would recover from a panic.
func madeUp(name string) {
	stack := make([]byte, 1<<16)
	fmt.Printf("a method is called on a copied or zero %s\n%s", name, stack[:runtime.Stack(stack, false)])
	os.Exit(1)
}

// A Registry is a map that its method reads under a lock.
type Registry map[string]any

var registryLock sync.Mutex

func (r Registry) MarshalJSON() ([]byte, error) {
	registryLock.Lock()
	defer registryLock.Unlock()
	return json.Marshal(len(r))
}

// A Session has fields that JSON does not read.
type Session struct {
	Cache map[string]any `json:"-"`
	Score float64
	Next  *Session
	hits  int
}

// A Snapshotter is written by a program's own encoder, through a method with a name of its own.
type Snapshotter struct {
	Values map[string]any
	mu     sync.Mutex
}

func (s *Snapshotter) Snapshot() any {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.Values)
}

// keepWriting calls write in another goroutine until the test ends.
func keepWriting(t *testing.T, write func()) {
	done, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for {
			select {
			case <-done:
				return
			default:
				write()
				runtime.Gosched()
			}
		}
	}()
	t.Cleanup(func() { close(done); <-stopped })
}

// Each value is safe to encode while the writers run. Under the race detector, any other read of what they write fails the test.
func TestWhileOthersWrite(t *testing.T) {
	type Inline struct {
		Gauges Gauges
		Actor  Actor
		Pair   [2]Gauges
		Ratio  float64
		Parent *Inline
	}
	type Beside struct {
		Gauges   *Gauges
		Actors   [1]Actor
		Registry Registry
		Ratio    float64
		Parent   *Beside
	}
	type Embedding struct{ Gauges }
	type Hiding struct {
		*Session
		Next string
	}
	gauges := func(g *Gauges, mean float64) *Gauges {
		keepWriting(t, g.start(mean).write)
		return g
	}
	actor := Actor{make(chan int)}
	inline := func(in *Inline, mean float64) *Inline {
		in.Actor, in.Ratio = actor, nan
		gauges(&in.Gauges, mean)
		gauges(&in.Pair[0], 1)
		gauges(&in.Pair[1], mean)
		return in
	}
	session := func(s *Session, score float64) *Session {
		s.Cache, s.Score = map[string]any{}, score
		keepWriting(t, func() { s.hits++; s.Cache[fmt.Sprint(s.hits%50)] = []any{s} })
		return s
	}
	good, bad := gauges(&Gauges{}, 1), gauges(&Gauges{}, nan)
	list, embedding, sessions := make([]Inline, 2), &Embedding{}, make([]Session, 2)
	inline(&list[0], 1)
	inline(&list[1], 1)
	gauges(&embedding.Gauges, nan)
	session(&sessions[0], 1)
	session(&sessions[1], nan).Next = &sessions[1]
	registry := Registry{}
	keepWriting(t, func() {
		registryLock.Lock()
		defer registryLock.Unlock()
		registry[fmt.Sprint(len(registry)%50)] = []any{1}
	})
	beside := &Beside{good, [1]Actor{actor}, registry, nan, nil}
	ring, pinnedRing := &Beside{good, [1]Actor{actor}, registry, nan, nil}, inline(&Inline{}, 1)
	ring.Parent, pinnedRing.Parent = ring, pinnedRing
	hiding := Hiding{Session: &Session{Score: nan}}
	keepWriting(t, func() { hiding.Session.Next = &Session{} })
	snapshotter := &Snapshotter{Values: map[string]any{}}
	keepWriting(t, func() {
		snapshotter.mu.Lock()
		defer snapshotter.mu.Unlock()
		snapshotter.Values[fmt.Sprint(len(snapshotter.Values)%50)] = []any{1}
	})
	bySnapshot := func(v any) ([]byte, error) {
		if s, ok := v.(*Snapshotter); ok {
			v = []any{s.Snapshot(), nan}
		}
		return json.Marshal(v)
	}
	byRootHook := func(v any) ([]byte, error) {
		if m, ok := v.(json.Marshaler); ok {
			return m.MarshalJSON()
		}
		return []byte("{}"), nil
	}

	for _, c := range []partsCase{
		{"at the root", json.Marshal, bad, []string{"Gauges (*Gauges): "}},
		{"beside a fault", json.Marshal, beside, []string{"Beside.Ratio "}},
		{"in interfaces", json.Marshal, map[string]any{"a": good, "b": bad, "c": registry}, []string{`map[string]any["b"].(inspect_test.Gauges) `}},
		{"held by value", json.Marshal, inline(&Inline{}, nan), []string{"Inline.Gauges (Gauges): ", "Inline.Pair[1] ", "Inline.Ratio "}},
		{"in a slice", json.Marshal, list, []string{"[]Inline[0].Ratio ", "[]Inline[1].Ratio "}},
		{"embedded", json.Marshal, Box{embedding}, []string{"Box.Any.(Embedding) "}},
		{"on a cycle", json.Marshal, ring, []string{"Beside.Parent ", "Beside.Ratio "}},
		{"skipped and unexported fields", json.Marshal, session(&Session{}, nan), []string{"Session.Score "}},
		{"skipped fields on a cycle", json.Marshal, sessions, []string{"[]Session[1].Next.Next ", "[]Session[1].Score ", "[]Session[1].Next.Score "}},
		{"a hidden field", json.Marshal, hiding, []string{"Hiding.Session.Score "}},
		{"a hook of the program's own", bySnapshot, snapshotter, []string{"Snapshotter (*Snapshotter): "}},
		{"a hook at the root only", byRootHook, bad, []string{"Gauges (*Gauges): "}},
		{"gob", marshalGob, []*Gauges{good, bad}, []string{"[]*Gauges[1] "}},
		{"xml", xml.Marshal, inline(&Inline{}, nan), []string{"Inline.Gauges ", "Inline.Pair[1] "}},
	} {
		t.Run(c.name, func(t *testing.T) {
			for i := 0; i < 5 && !t.Failed(); i++ {
				c.run(t)
			}
		})
	}
	// No copy of this value can be made without its cycle, so the NaN is not found, and the result says so.
	if result := inspect.Find(pinnedRing, json.Marshal); len(result.Parts) != 1 || result.Parts[0].Path != "Inline.Parent" || !result.Incomplete {
		t.Errorf("a cycle through a value that cannot be copied gives\n%s", result)
	}
}

type (
	Login    struct{ user, password string }
	Refusing struct{ Password string }
	PIN      int
	Badge    struct {
		Name     string
		password string
	}
)

func (l Login) MarshalText() ([]byte, error)  { return []byte(l.user), nil }
func (l Login) String() string                { return l.user + ":" + l.password }
func (Refusing) MarshalText() ([]byte, error) { return nil, os.ErrPermission }
func (PIN) MarshalText() ([]byte, error)      { return []byte("****"), nil }
func (b Badge) String() string                { return b.password }

func TestKeysShowOnlyWhatTheEncoderWrites(t *testing.T) {
	const secret = "4711"
	for _, c := range []struct {
		marshal marshalFunc
		value   any
		want    string
	}{
		{json.Marshal, map[Login]float64{{"ada", secret}: nan}, `["ada"]`},
		{json.Marshal, map[*Login]float64{{"ada", secret}: nan}, `["ada"]`},
		{json.Marshal, map[PIN]float64{4711: nan}, `["****"]`},
		{json.Marshal, map[Refusing]float64{{secret}: nan}, `[…]`},
		{json.Marshal, map[Badge]float64{{secret, secret}: nan}, `[…]`},
		{json.Marshal, map[time.Duration]float64{5: nan}, `[5]`},
		{marshalGob, map[Badge]any{{"ada", secret}: Point{}}, `["{ada}"]`},
		{marshalGob, map[[1]Badge]any{{{"ada", secret}}: Point{}}, `["{{ada}}"]`},
	} {
		if text := errorText(t, c.value, c.marshal); !strings.Contains(text, c.want) || strings.Contains(text, secret) {
			t.Errorf("%T: want %s and no secret, got\n%s", c.value, c.want, text)
		}
	}
}
