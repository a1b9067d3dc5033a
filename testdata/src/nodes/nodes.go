// Package nodes stores and calls the nodes of graphs, of which no more is followed than each use needs.
package nodes

import (
	"crypto/tls"
	"encoding/json"
	"fmt"
	"os"
)

// A queue encodes whatever is pushed, later.
type queue struct{ items []any }

func (q *queue) push(item any) { q.items = append(q.items, item) }

func (q *queue) flush() {
	for _, item := range q.items {
		json.NewEncoder(os.Stdout).Encode(item)
	}
}

// A step is a node with a payload of its own.
type step struct {
	parent  *step
	Payload any
}

func newStep(parent *step, payload any) *step { return &step{parent: parent, Payload: payload} }
func (s *step) carry(payload any)             { s.Payload = payload }

func payloadFromConstructor(parent *step) {
	var q queue
	q.push(newStep(parent, make(chan int))) // want `fails on step.Payload`
	q.push(newStep(parent, 1))
	q.flush()
}

func payloadFromSetter(parent *step) {
	var q queue
	s := &step{parent: parent}
	s.carry(make(chan int))
	q.push(s) // want `fails on step.Payload`
	q.flush()
}

// An order has its payload in a neighbour.
type (
	order struct {
		Buyer *buyer
	}
	buyer struct {
		Orders []*order `json:"-"`
		Note   any
	}
)

func newOrder(like *order, note any) *order {
	return &order{Buyer: &buyer{Orders: []*order{like}, Note: note}}
}

func payloadInNeighbour(like *order) {
	var q queue
	q.push(newOrder(like, make(chan int))) // want `fails on order.Buyer.Note`
	q.push(newOrder(like, "gift"))
	q.flush()
}

// A parcel is a holder, and no node.
type parcel struct {
	send    func(any) error
	Content any
}

func (p *parcel) fill(content any) { p.Content = content }

func payloadInEscapedHolder() {
	var q queue
	p := &parcel{}
	p.fill(make(chan int))
	q.push(p) // want `fails on parcel.Content`
	q.flush()
}

type endpoint struct {
	send func(any) error
	Name string
	TLS  *tls.Config
}

func (e *endpoint) secure()        { e.TLS = &tls.Config{} }
func (e *endpoint) name(to string) { e.Name = to }

func optionalFaultInEscapedHolder() {
	var q queue
	plain, secure := &endpoint{}, &endpoint{}
	plain.name("plain")
	secure.secure()
	q.push(plain)
	q.push(secure) // want `fails on endpoint.TLS \(\*tls.Config\):`
	q.flush()
}

type printer interface{ print(any) }

// A console is a node in which a field picks the format.
type console struct {
	parent *console
	hook   func(any)
	asText bool
}

func (c *console) useText() { c.asText = true }

func (c *console) print(v any) {
	if c.asText {
		fmt.Println(v)
		return
	}
	json.NewEncoder(os.Stdout).Encode(v)
}

func textConsole(parent *console) *console { return &console{parent: parent, asText: true} }
func jsonConsole(parent *console) *console { return &console{parent: parent} }

type (
	switchedTeller struct{ out printer }
	textTeller     struct{ out printer }
	jsonTeller     struct{ out printer }
)

func (t *switchedTeller) tell() { t.out.print(make(chan int)) }
func (t *textTeller) tell()     { t.out.print(make(chan int)) }
func (t *jsonTeller) tell()     { t.out.print(make(chan int)) } // want `fails on chan int`

func formatOfNodes(parent *console) {
	c := &console{parent: parent}
	c.useText()
	(&switchedTeller{out: c}).tell()
	(&textTeller{out: textConsole(parent)}).tell()
	(&jsonTeller{out: jsonConsole(parent)}).tell()
}

// A region tells its instances apart, since one of its fields is a slot.
type region struct {
	parent *region
	encode func(any) ([]byte, error)
}

func newRegion(parent *region, encode func(any) ([]byte, error)) *region {
	return &region{parent: parent, encode: encode}
}

func (r *region) describe() { fmt.Println(r.parent) }

func asText(v any) ([]byte, error) { return fmt.Append(nil, v), nil }

type (
	textShop struct{ region *region }
	jsonShop struct{ region *region }
)

func (s *textShop) Open() { s.region.encode(make(chan int)) }
func (s *jsonShop) Open() { s.region.encode(make(chan int)) } // want `fails on chan int`

func Shops(parent *region) (*textShop, *jsonShop) {
	text, encoded := newRegion(parent, asText), newRegion(parent, json.Marshal)
	text.describe()
	encoded.describe()
	return &textShop{text}, &jsonShop{encoded}
}

// A class has nothing but a private any. One is as good as another until that is encoded.
type class struct {
	base  *class
	extra any
}

func derive(base *class, extra any) *class { return &class{base: base, extra: extra} }

type (
	pair  struct{ first *class }
	shown struct{ first *class }
)

func (s *shown) Show() { json.NewEncoder(os.Stdout).Encode(s.first.extra) }

func Pairs(base *class) (*pair, *shown) {
	hidden := derive(base, make(chan int))
	visible := derive(base, func() {})
	both := &shown{visible}
	both.Show() // want `fails on shown.first.extra`
	return &pair{hidden}, both
}

// Either of two nodes may be the one that is changed, so neither is known to have a channel, or to have none.
func oneOfTwo(first bool) {
	a, b := &step{Payload: 1}, &step{Payload: make(chan int)}
	changed := a
	if first {
		changed = b
	}
	changed.carry("text")
	json.Marshal(a)
}
