// Package topics routes events by what they say of themselves.
package topics

import (
	"encoding/json"
	"reflect"
)

type Event interface{ Topic() string }

type Reload struct{ Ack func() }

type Upload struct{ Body chan []byte }

func (Reload) Topic() string { return "reload" }
func (Upload) Topic() string { return "upload" }

type Bus struct{ subscribers map[string][]func(Event) }

func NewBus() *Bus { return &Bus{subscribers: map[string][]func(Event){}} }

func (b *Bus) On(topic string, handle func(Event)) {
	b.subscribers[topic] = append(b.subscribers[topic], handle)
}

func (b *Bus) Send(e Event) {
	for _, handle := range b.subscribers[e.Topic()] {
		handle(e)
	}
}

func ByTopic() {
	b := NewBus()
	b.On("upload", func(e Event) { json.Marshal(e) })
	b.On("reload", func(Event) {})
	b.Send(Reload{})
	b.Send(Upload{}) // want `fails on Upload.Body`
}

type Mediator struct{ handlers map[reflect.Type]func(any) }

func NewMediator() *Mediator { return &Mediator{handlers: map[reflect.Type]func(any){}} }

func Listen[T any](m *Mediator, handle func(any)) { m.handlers[reflect.TypeFor[T]()] = handle }

func (m *Mediator) Send(v any) {
	if handle := m.handlers[reflect.TypeOf(v)]; handle != nil {
		handle(v)
	}
}

func ByType() {
	m := NewMediator()
	Listen[Upload](m, func(v any) { json.Marshal(v) })
	m.Send(Reload{})
	m.Send(Upload{}) // want `fails on Upload.Body`
}

func OneOfSeveral(topic string) {
	b := NewBus()
	b.On(topic, func(e Event) { json.Marshal(e) })
	b.On("reload", func(Event) {})
	b.Send(Reload{})
}

func OnlySubscriber(topic string) {
	b := NewBus()
	b.On(topic, func(e Event) { json.Marshal(e) })
	b.Send(Upload{}) // want `fails on Upload.Body`
}
