// Package queues keeps values apart by a name or a subscription.
package queues

import (
	"container/heap"
	"encoding/json"
)

type Job struct{ Done chan int }

type Queue struct{ items []any }

func (q *Queue) Add(v any) { q.items = append(q.items, v) }
func (q *Queue) Dump()     { json.Marshal(q.items) }

type Manager struct{ queues map[string]*Queue }

func (m *Manager) Queue(name string) *Queue {
	q, ok := m.queues[name]
	if !ok {
		q = new(Queue)
		m.queues[name] = q
	}
	return q
}

func ByName(m *Manager) {
	m.Queue("images").Add(Job{})
	m.Queue("audit").Add(Job{}) // want `fails on Job.Done`
	m.Queue("audit").Dump()
}

type Lane struct{ items []any }

func (l *Lane) Add(v any) { l.items = append(l.items, v) }

type Lanes struct{ all map[string]*Lane }

func (l *Lanes) Lane(name string) *Lane {
	if lane, ok := l.all[name]; ok {
		return lane
	}
	lane := new(Lane)
	l.all[name] = lane
	return lane
}

func EveryLane(l *Lanes) {
	l.Lane("images").Add(Job{}) // want `fails on Job.Done`
	for _, lane := range l.all {
		json.Marshal(lane.items)
	}
}

type Broker struct{ subscribers map[string][]chan any }

func NewBroker() *Broker { return &Broker{map[string][]chan any{}} }

func (b *Broker) Subscribe(topic string) <-chan any {
	events := make(chan any)
	b.subscribers[topic] = append(b.subscribers[topic], events)
	return events
}

func (b *Broker) Publish(topic string, v any) {
	for _, events := range b.subscribers[topic] {
		events <- v
	}
}

func pump(events <-chan any) {
	for v := range events {
		json.Marshal(v)
	}
}

func Subscribed() {
	b, other := NewBroker(), NewBroker()
	go pump(b.Subscribe("audit"))
	other.Subscribe("audit")
	b.Publish("audit", Job{}) // want `fails on Job.Done`
	b.Publish("images", Job{})
	other.Publish("audit", Job{})
}

type Hub struct{ clients map[chan any]struct{} }

func NewHub() *Hub { return &Hub{map[chan any]struct{}{}} }

func (h *Hub) Join() <-chan any {
	events := make(chan any)
	h.clients[events] = struct{}{}
	return events
}

func (h *Hub) Broadcast(v any) {
	for events := range h.clients {
		events <- v
	}
}

func Joined() {
	h := NewHub()
	go pump(h.Join())
	h.Broadcast(Job{}) // want `fails on Job.Done`
}

type Ranked struct{ items []any }

func (r *Ranked) Len() int           { return len(r.items) }
func (r *Ranked) Less(int, int) bool { return false }
func (r *Ranked) Swap(int, int)      {}
func (r *Ranked) Push(v any)         { r.items = append(r.items, v) }
func (r *Ranked) Pop() any           { return r.items[0] }

func Prioritized() {
	r := new(Ranked)
	heap.Push(r, Job{}) // want `fails on Job.Done`
	json.Marshal(heap.Pop(r))
}

type Work interface{ Do() error }

func (Job) Do() error { return nil }

func attempt(w Work) {
	if err := w.Do(); err != nil {
		json.Marshal(map[string]any{"work": w, "reason": err.Error()})
	}
}

func DeadLetter() {
	attempt(Job{}) // want `fails on Job.Done`
}
