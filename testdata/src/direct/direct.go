package direct

import (
	"crypto/tls"
	"encoding/binary"
	"encoding/gob"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"reflect"
	"sync"
)

type Upstream struct {
	Addr string
	TLS  *tls.Config
}

type Config struct {
	Mu        sync.Mutex
	Upstreams []Upstream
}

func failuresComeFirst(c *Config) {
	json.Marshal(c) // want `^json.Marshal fails on Config.Upstreams\[\].TLS \(\*tls.Config\) when it is set: encoding/json .*; loses Config.Mu \(sync.Mutex\): .*; tag the field json:"-" to leave it out; no fix for Config.Upstreams\[\].TLS, since direct.reflected .* \[unsupported, lost-resource\]$`
}

func plainlyNil(addr string) {
	json.Marshal(Upstream{Addr: addr})
	json.Marshal([]Upstream{})
	json.Marshal([]*Upstream{{Addr: addr}})
	var none *Config
	json.Marshal(none)
}

func plainlySet() {
	json.Marshal(Upstream{TLS: &tls.Config{}}) // want `fails on Upstream.TLS \(\*tls.Config\): `
}

func gobLooksBelowNil(w io.Writer) {
	gob.NewEncoder(w).Encode(Upstream{}) // want `fails on Upstream.TLS`
	gob.NewEncoder(w).Encode([]*string{new("set")})
	gob.NewEncoder(w).Encode([1]*string{new("set")})
}

func reflected(w io.Writer, unknown reflect.Value) {
	gob.NewEncoder(w).EncodeValue(reflect.ValueOf(Upstream{})) // want `fails on Upstream.TLS`
	gob.NewEncoder(w).EncodeValue(unknown)
}

func testedForNil(u *Upstream) {
	if u.TLS == nil {
		json.Marshal(u)
	} else {
		json.Marshal(u) // want `fails on Upstream.TLS \(\*tls.Config\): `
	}
}

func clearedInLoop(list []Upstream, pointers []*Upstream) {
	for i := range list {
		list[i].TLS = nil
	}
	for _, u := range pointers {
		u.TLS = nil
	}
	json.Marshal(list)
	json.Marshal(pointers)
}

func (u *Upstream) redact() { u.TLS = nil }

func clearedByMethod(u Upstream) {
	u.redact()
	json.Marshal(u)
}

func newUpstream(addr string) *Upstream { return &Upstream{Addr: addr} }

func leftNilByConstructor() { json.Marshal(newUpstream("a")) }

type Reply struct {
	Conn net.Conn
	Err  error
}

func errorIsNilHere(path string) {
	_, err := os.Stat(path)
	if err != nil {
		json.Marshal(Reply{Err: err}) // want `^json.Marshal loses Reply.Err \(error\): [^;]*; send the text`
		return
	}
	json.Marshal(Reply{Err: err})
}

type Pair struct{ Left, Right Job }

type Job struct{ Done chan int }

func everyPath(p Pair) {
	json.Marshal(p) // want `fails on Pair.Left.Done .*; fails on Pair.Right.Done`
}

type Dir struct {
	Parent *Dir
	Jobs   []Job
}

func noPathGoesRound(d Dir) {
	json.Marshal(d) // want `^json.Marshal fails on Dir.Jobs\[\].Done \(chan int\) when Jobs is set: [^;]*; tag`
}

type Many struct{ A, B, C, D, E, F, G, H, I, J, K, L func() }

func pastTen() {
	json.Marshal(Many{}) // want `Many.J .*; and 2 more; `
}

type Client struct {
	*http.Client
	Name string
}

func stopsAtEmbeddedResource(c Client) {
	json.Marshal(c) // want `^json.Marshal fails on Client.Client \(\*http.Client\) when it is set: [^;]*; tag`
}

func lossesInStandardTypeAreMoot(cmd *exec.Cmd) {
	json.Marshal(cmd) // want `^json.Marshal fails on exec.Cmd.Cancel [^;]*; exec.Cmd is not yours to change`
}

type user struct{ name string }

type memo struct{ seen map[string]bool }

func newUser(name string) user { return user{name} }

func nothingExported(unknown user) {
	json.Marshal(user{"ada"})    // want `loses user`
	json.Marshal(newUser("ada")) // want `loses user`
	json.Marshal(unknown)
	json.Marshal(&memo{seen: map[string]bool{}})
}

type Padded struct {
	None [0]string
	One  [1]string
	Next []Padded
}

func zeroAfterAnEmptyArray(w io.Writer) {
	binary.Write(w, binary.BigEndian, Padded{One: [1]string{"x"}}) // want `fails on Padded.One`
	binary.Write(w, binary.BigEndian, &struct{ Name string }{})    // want `fails on struct.*Name`
}

type testedPeer struct{ TLS *tls.Config }

type testedReply struct {
	Body io.Reader `json:"body"`
}

type limits struct {
	lower int `json:"lower"`
}

type cursor struct{ offset int }

type Feed struct {
	Limits limits
	Cursor cursor
}

func taggedButUnexported(feed *Feed) {
	json.Marshal(feed) // want `^json.Marshal loses Feed.Limits \(limits\) when it is set: [^;]*; export`
	json.Marshal(Feed{})
}
