// Package bus hands events to subscribers, and encodes nothing itself.
package bus

type Bus struct{ subscribers []func(event any) }

func New() *Bus { return new(Bus) }

func (b *Bus) Subscribe(handle func(event any)) { b.subscribers = append(b.subscribers, handle) }

func (b *Bus) Publish(event any) {
	for _, handle := range b.subscribers {
		handle(event)
	}
}
