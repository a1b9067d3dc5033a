// One envelope type serves two purposes. Only the envelope that stays in the process holds a func.
//
// Verdict: fine
package registryenvelope

import (
	"encoding/json"

	"cases/out"
)

type Message struct {
	Topic string
	Body  any
}

type Wakeup struct{ Resume func() }

type Greeting struct{ Name string }

type bus struct{ local, remote []Message }

func (b *bus) wake(f func()) { b.local = append(b.local, Message{"wake", Wakeup{f}}) }

func (b *bus) greet(name string) { b.remote = append(b.remote, Message{"greet", Greeting{name}}) }

func (b *bus) flush() ([]byte, error) { return json.Marshal(b.remote) }

func Run() (bool, error) {
	var b bus
	b.wake(func() {})
	b.greet("ada")
	data, err := b.flush()
	return out.Has(data, "ada"), err
}
