// Package services has replies that a server encodes, and fields that are judged by all that is stored in them.
package services

import (
	"encoding/gob"
	"encoding/json"
	"io"
	"net/rpc"
	"net/rpc/jsonrpc"
	"os"

	"constructs/kinds"
)

type Reply struct{ Body any }

type Nested struct{ Inner *Reply }

type Notes struct{ last any }

func (n *Notes) Get(id int, reply *Reply) error {
	n.last, reply.Body = kinds.Job{}, id
	return nil
}

func (n *Notes) Swap(request *Reply, reply *Nested) error {
	request.Body = kinds.Job{}
	reply.Inner.Body = 1
	return nil
}

func (n *Notes) Count(id int, reply *int) error { *reply = id; return nil }

func Serve(conn io.ReadWriteCloser) {
	rpc.Register(new(Notes))
	jsonrpc.ServeConn(conn)
}

type Probe interface{ Run() }

type (
	Live   struct{ Stop func() }
	Static struct{ Name string }
	Hooked struct {
		Name  string
		Hooks *kinds.Hooks
		Extra any
		Next  func() `json:"-"`
	}
	Mode int
)

func (Live) Run()    {}
func (Static) Run()  {}
func (*Hooked) Run() {}
func (Mode) Run()    {}

type (
	AllBad   struct{ Probe Probe }
	SomeBad  struct{ Probe Probe }
	Unknown  struct{ Probe Probe }
	Optional struct{ Probe Probe }
	Never    struct{ Probe Probe }
	Given    struct{ Probe Probe }
)

var stored struct {
	all      map[string]AllBad
	some     map[string]SomeBad
	unknown  map[string]Unknown
	optional map[string]Optional
	never    map[string]Never
	probes   map[string]Probe
}

func Fill(a, b *AllBad, s *SomeBad, u *Unknown, o *Optional, flag bool) {
	a.Probe, s.Probe, u.Probe = Live{}, Live{}, Live{}
	b.Probe = a.Probe
	o.Probe = &Hooked{Name: "a", Extra: 1, Next: func() {}}
	if flag {
		s.Probe, u.Probe, o.Probe = Static{}, stored.probes[os.Args[0]], Mode(2)
	}
}

func Copy(to *AllBad, from AllBad) { to.Probe = from.Probe }

func send(a AllBad)         { json.Marshal(a) } // reported
func sendSome(s SomeBad)    { json.Marshal(s) }
func sendGiven(probe Probe) { json.Marshal(Given{probe}) }

func Encode(w io.Writer) {
	json.Marshal(stored.all) // reported
	json.Marshal(stored.some)
	json.Marshal(stored.unknown)
	json.Marshal(stored.optional)
	json.Marshal(stored.never)
	send(AllBad{Live{}})
	sendSome(SomeBad{Live{}}) // reported
	sendGiven(Live{})         // reported
	gob.NewEncoder(w).Encode(stored.optional)
}
