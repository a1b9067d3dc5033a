package bus

import "sync"

type Bus struct{ subs []func(any) }
type Hub struct {
	mu  sync.Mutex
	all map[string]*Bus
}

func (h *Hub) Topic(n string) *Bus {
	h.mu.Lock()
	defer h.mu.Unlock()
	b := h.all[n]
	if b == nil {
		b = &Bus{}
		h.all[n] = b
	}
	return b
}
func (b *Bus) On(f func(any)) { b.subs = append(b.subs, f) }
func (b *Bus) Emit(v any) {
	for _, f := range b.subs {
		f(v)
	}
}
func New() *Hub { return &Hub{all: map[string]*Bus{}} }
