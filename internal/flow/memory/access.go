package memory

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/value"
)

func (m *Memory) orInitial(content *value.Value, object *value.Sym) *value.Value {
	switch {
	case content != nil:
		return content
	case object.Root.Kind == value.Cell && object.Parent == nil:
		return value.None
	case m.escapedContent(object) != nil:
		return m.escapedContent(object)
	}
	return value.Of(object)
}

// escapedContent returns what a place has held since it last escaped on a way to here, or nil.
func (m *Memory) escapedContent(object *value.Sym) *value.Value {
	for _, r := range slices.Backward(m.renamed[object]) {
		if m.Block == nil || m.Order.Reaches(r.block, m.Block) {
			return r.content
		}
	}
	return nil
}

// changed reports whether anything that a value points to may have been written by now.
func (m *Memory) changed(s *value.Sym) bool {
	if !m.written[s] {
		return false
	}
	return m.heap.get(s) != nil || m.escapedContent(s) != nil || slices.ContainsFunc(s.Children, m.changed)
}

// Content returns what a piece of memory holds as a whole.
func (m *Memory) Content(object *value.Sym) *value.Value {
	return m.orInitial(m.heap.get(object), object)
}

// Read returns what a place holds.
func (m *Memory) Read(place *value.Sym) *value.Value {
	m.Spend(1)
	object, within := Split(place)
	v := m.Content(object)
	for _, s := range within {
		v = m.PartOf(v, s.Step)
	}
	return v
}

// Load returns what a pointer points to, or the content of a map, slice or channel.
func (m *Memory) Load(ref *value.Value) *value.Value {
	return m.load(ref, func(content *value.Value) *value.Value { return content })
}

// LoadField returns one field of what a pointer points to, without merging the other fields of all that this may be.
func (m *Memory) LoadField(ref *value.Value, field value.Step) *value.Value {
	return m.load(ref, func(content *value.Value) *value.Value { return content.Part(field) })
}

func (m *Memory) load(ref *value.Value, part func(*value.Value) *value.Value) *value.Value {
	if frozen := ref.Listed(value.Pointee); frozen != nil {
		return part(frozen)
	}
	v := value.None
	if ref.Unknown != value.Known {
		v = &value.Value{Unknown: ref.Unknown}
	}
	for _, place := range ref.Refs {
		v = m.Join(v, part(m.Read(place)))
	}
	for _, in := range ref.From {
		if place := in.Sym.Child(value.Pointee); place == nil {
			v = m.Join(v, value.Of(nil))
		} else {
			v = m.Join(v, part(m.Read(place)).Under(in.When))
		}
	}
	return v
}

// Store writes v through a reference. If that may point to several places, each may also keep what it has.
func (m *Memory) Store(ref, v *value.Value) {
	places := PlacesOf(ref)
	for _, place := range places {
		if len(places) > 1 {
			m.Write(place, m.Join(m.Read(place), v))
		} else {
			m.Write(place, v)
		}
	}
}

// Write replaces what a place holds.
func (m *Memory) Write(place *value.Sym, v *value.Value) {
	object, within := Split(place)
	mark(m.written, object)
	content := m.Content(object)
	each := slices.IndexFunc(within, func(s *value.Sym) bool { return s.Step.Kind == value.Elem })
	if each >= 0 && each < len(within)-1 || content.Listed(value.SomeEntry) != nil {
		// for i := range list { list[i].TLS = nil }
		m.Sweep(object, m.update(content, within, v))
		return
	}
	content = m.update(content, within, v)
	m.heap = m.heap.set(object, content)
	if object.After(value.Elem) != nil {
		// for _, item := range list { item.TLS = nil }
		m.swept[object] = content
	}
}

// Sweep replaces a place's content, and keeps that after the loop even if it never runs: then there is no element.
func (m *Memory) Sweep(object *value.Sym, content *value.Value) {
	mark(m.written, object)
	m.heap, m.swept[object] = m.heap.set(object, content), content
}

// update returns content with the part that a chain of Syms leads to replaced by v.
func (m *Memory) update(content *value.Value, within []*value.Sym, v *value.Value) *value.Value {
	if len(within) == 0 {
		return v
	}
	s := within[0]
	isSimpleElement := s.Step.IsElement() && s.Type != nil && value.Simple(s.Type)
	if isSimpleElement && !v.IsNone() {
		return content.With(value.AnyElem, value.Empty) // which number is where tells nothing
	}
	m.Spend(len(content.Parts)/16 + weight(content))
	if len(within) > 1 {
		v = m.update(content.Part(s.Step), within[1:], v)
		if s.Step.Kind == value.Elem {
			content = value.Empty
		}
	}
	content = content.With(s.Step, v)
	field := s.Step.FieldOf(s.Parent.Type)
	if field == nil || field.Exported() {
		return content
	}
	if content.Given || !m.isData(field.Type(), v) {
		return content
	}
	given := *content
	given.Given = true
	return &given
}

// isData reports whether storing v gives a struct something to lose, as an empty map or a channel does not.
func (m *Memory) isData(t types.Type, v *value.Value) bool {
	switch t.Underlying().(type) {
	case *types.Chan, *types.Signature:
		return false
	case *types.Map, *types.Slice:
		return m.Load(v).HasElements()
	}
	return v.MaybeSet() && !hasEscaped(v)
}

func hasEscaped(v *value.Value) bool {
	s := v.Sym()
	return s != nil && s.Parent == nil && s.Root.Gap.IsEscape()
}
