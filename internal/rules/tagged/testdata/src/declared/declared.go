package declared

import (
	"crypto/tls"
	"encoding/json"
	"net"
	"net/http"
	"sync"
	"sync/atomic"

	"lib"
)

type Kinds struct {
	Name    string           `json:"name"`
	Run     func()           // want `^encoding Kinds fails on Kinds.Run \(func\(\)\): encoding/json cannot encode a func; tag the field json:"-" to leave it out \[tagged\]$`
	Done    chan int         `json:"done,omitempty"` // want `fails on Kinds.Done`
	Hooks   []func()         // want `fails on Kinds.Hooks\[\]`
	Cells   map[Point]string `json:"cells,omitempty"` // want `fails on Kinds.Cells`
	Weights map[float64]int  // some libraries take such keys
	Lazy    func()           `json:"lazy,omitzero"`
	Skipped func()           `json:"-"`
	Ignored func()           //serialvet:ignore it is only decoded
	Err     error            `json:"err"`
	Extra   map[string]any   `json:"extra"`
	hidden  chan int
}

type Point struct{ X, Y int }

type Locks struct {
	sync.RWMutex
	Name  string          `json:"name"`
	Mu    sync.Mutex      // want `loses Locks.Mu`
	Wait  *sync.WaitGroup // want `loses Locks.Wait`
	Hits  atomic.Int64    `json:"hits"` // want `loses Locks.Hits`
	Local atomic.Int64
}

type Resources struct {
	Named   *tls.Config `json:"tls"`  // want `fails on Resources.Named`
	Conn    net.Conn    `json:"conn"` // want `loses Resources.Conn`
	Client  http.Client // want `fails on Resources.Client`
	Unnamed *tls.Config `json:",omitempty"`
	Plain   net.Conn
}

type Lifecycle struct {
	Stop chan int // want `^encoding First fails on First.Lifecycle.Stop \(chan int\): [^;]*; tag the field`
}

type First struct {
	Lifecycle
	Name string `json:"name"`
}

type Second struct {
	Life []Lifecycle `json:"life"`
}

type Foreign struct {
	Named    *lib.Client `json:"named"` // want `^encoding Foreign fails on Foreign.Named.Signer [^;]*; tag the field`
	Optional *lib.Client
}

type Outer struct {
	Inner Kinds          `json:"inner"`
	Page  Page[string]   `json:"page"`
	Jobs  Page[chan int] `json:"jobs"` // want `fails on Outer.Jobs.Items\[\]`
}

type Page[T any] struct {
	Items []T        `json:"items"`
	Next  func() []T // want `fails on Page.Next`
}

type Nested struct {
	Server struct {
		Port   int    `yaml:"port"`
		OnStop func() // want `fails on Nested.Server.OnStop \(func\(\)\): yaml`
	}
}

type Both struct {
	Name string `json:"name" yaml:"name"`
	Run  func() // want `tag the field json:"-" yaml:"-" to leave it out`
}

type XML struct {
	Name   string            `xml:"name"`
	Labels map[string]string // want `encoding/xml`
}

type TOML struct {
	Name string   `toml:"name"`
	Done chan int // want `fails on TOML.Done`
}

type BSON struct {
	Name string `bson:"name"`
	Run  func() // want `fails on BSON.Run`
}

type Msgpack struct {
	Name string `msgpack:"name"`
	Run  func() // want `fails on Msgpack.Run`
}

type CBOR struct {
	Name string `cbor:"name"`
	Run  func() // want `fails on CBOR.Run`
}

type Row struct {
	Name string `db:"name"`
	Run  func()
}

type Gauge struct {
	Read func() int `json:"value"`
}

func (g *Gauge) MarshalJSON() ([]byte, error) { return json.Marshal(g.Read()) }

type Called struct {
	Name string `json:"name"`
	Run  func()
	Stop func()
}

func Save(c Called) {
	json.Marshal(c) // want `json.Marshal fails on Called.Run .* fails on Called.Stop .*\[unsupported\]$`
}

type Excused struct {
	Name string `json:"name"`
	Run  func()
}

func Try(e Excused) {
	json.Marshal(e) //serialvet:ignore the error is expected
}

type Stripped struct {
	TLS *tls.Config `json:"tls,omitempty"`
}

func (s Stripped) Public() Stripped {
	s.TLS = nil
	return s
}

type Head struct {
	Labels map[string]string `json:"labels"`
	Body   []byte            `json:"-" xml:"-"`
}

type OnlySkips struct {
	Secret string `json:"-"`
	Run    func() // want `fails on OnlySkips.Run`
}

type Response struct {
	Headers map[string]string `json:"headers" xml:"headers"`
	OnlyXML map[string]string `json:"-" xml:"only"` // want `fails on Response.OnlyXML`
}

type Keys struct {
	Public  string `yaml:"key"` // want `fails on Keys.Public`
	Private string `yaml:"key"` // want `fails on Keys.Private`
}

// Unmarshalers make these funcs and channels from the input.
type (
	Sieve    func(string) bool
	Pipeline []func(string) string
	Quota    chan struct{}
)

func (*Sieve) UnmarshalText([]byte) error    { return nil }
func (*Pipeline) UnmarshalText([]byte) error { return nil }
func (*Quota) UnmarshalJSON([]byte) error    { return nil }

type Policy struct {
	Name  string `json:"name"`
	Deny  []Sieve
	By    map[string]*Sieve
	Steps Pipeline
	Max   Quota
	Plain []func() // want `fails on Policy.Plain`
}

// The clash does not matter if JSON is the format that is used.
type Pair struct {
	Public  string `json:"public" yaml:"key"`
	Private string `json:"private" yaml:"key"`
}
