package memory

import "github.com/serialvet/serialvet/internal/flow/value"

// A heap gives the content of each place that has been written. It is a persistent trie on the
// places' numbers, so a branch copies nothing, and a merge visits only what its sides do not share.
type heap struct {
	place   *value.Sym
	content *value.Value
	below   [fanOut]*heap
}

const fanOut = 4

func (h *heap) get(place *value.Sym) *value.Value {
	for n := place.ID; h != nil; n = (n - 1) / fanOut {
		if n == 0 {
			return h.content
		}
		h = h.below[(n-1)%fanOut]
	}
	return nil
}

// set returns the heap with a place's content replaced. A nil content is that of a place never written.
func (h *heap) set(place *value.Sym, content *value.Value) *heap {
	return h.put(place.ID, place, content)
}

func (h *heap) put(n int, place *value.Sym, content *value.Value) *heap {
	next := new(heap)
	if h != nil {
		*next = *h
	}
	if n == 0 {
		next.place, next.content = place, content
	} else {
		next.below[(n-1)%fanOut] = next.below[(n-1)%fanOut].put((n-1)/fanOut, place, content)
	}
	return next
}

// merge returns a heap with merged(place, a, b) for each place on which h and other differ.
func (h *heap) merge(other *heap, merged func(place *value.Sym, a, b *value.Value) *value.Value) *heap {
	if h == other {
		return h
	}
	var next, theirs heap
	if h != nil {
		next = *h
	}
	if other != nil {
		theirs = *other
	}
	if next.place == nil {
		next.place = theirs.place
	}
	if next.content != theirs.content {
		next.content = merged(next.place, next.content, theirs.content)
	}
	for i := range next.below {
		next.below[i] = next.below[i].merge(theirs.below[i], merged)
	}
	if h != nil && next == *h {
		return h
	}
	return new(next)
}

func (h *heap) each(f func(place *value.Sym, content *value.Value)) {
	if h == nil {
		return
	}
	if h.content != nil {
		f(h.place, h.content)
	}
	for _, below := range h.below {
		below.each(f)
	}
}
