package memory

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// Slot returns the Sym for what is stored at a path anywhere in the program. t may be nil.
func (m *Memory) Slot(path slotpath.Path, t types.Type) *value.Sym {

	if m.slots[path] == nil {
		m.slots[path] = m.Table.NewRoot(value.Root{Kind: value.Slot, Path: path}, t)
	}
	if m.slots[path].Type == nil {
		m.slots[path].Type = t
	}
	return m.slots[path]
}

// keepIdentity notes that fresh stands for the same holder as old, the former content of a place.
func (m *Memory) keepIdentity(fresh, place *value.Sym, old *value.Value) {
	var original *value.Sym
	if !old.Instance.IsZero() {
		original = m.Slot(old.Instance, place.Type)
	} else if len(old.From) == 1 && place.Type != nil && m.Shapes.IsHolder(place.Type) {
		original = m.Original(old.From[0].Sym)
	}
	if original == nil {
		return
	}

	m.originals[fresh] = original
}

// Original returns s as it was named before its holder escaped. It is nil past the bound on steps.
func (m *Memory) Original(s *value.Sym) *value.Sym {
	top := m.originals[s.Top()]
	if top == nil {
		return s
	}
	if top.Type == nil {
		top.Type = s.Top().Type
	}
	return value.Rebase(s, s.Top(), top)
}

// Named returns the content of a holder with its name. What is unknown of it stays that of this instance.
func (m *Memory) Named(content *value.Value, instance slotpath.Path) *value.Value {
	named := *content
	named.Instance = instance
	if named.Unknown != value.Known && len(named.From) == 0 {
		fresh := m.Unknown(nil, named.Unknown, nil)
		m.keepIdentity(fresh.Sym(), fresh.Sym(), &named)
		named.Unknown, named.From = value.Known, fresh.From
	}
	return &named
}

// Identity returns a value that says no more than which struct a place holds.
func (m *Memory) Identity(place *value.Sym) *value.Value {
	if place.Root.Kind != value.Cell {
		return value.Of(place)
	}
	return IdentityOf(m.Read(place))
}

// IdentityOf is like Identity for a struct's content.
func IdentityOf(content *value.Value) *value.Value {
	if content.Instance.IsZero() && len(content.From) == 1 {
		return value.Of(content.From[0].Sym)
	}
	return &value.Value{Unknown: value.Unseen, Instance: content.Instance}
}

// ForgetHolder makes later reads of a holder's slots go through their records, so that a fault is not found twice.
func (m *Memory) ForgetHolder(place *value.Sym) {
	m.forgetWritesBelow(place)
	if place.Root.Kind == value.Global && place.Parent == nil {
		m.heap = m.heap.set(place, nil)
		return
	}
	if !isInMemory(place) {
		return // it is a struct that is passed by value, so only what it points to could change
	}
	old := m.Read(place)
	fresh := m.Unknown(place.Type, value.Escaped, nil)
	m.keepIdentity(fresh.Sym(), place, old)
	m.Write(place, fresh)
	if object, _ := Split(place); object.Parent != nil && object.FromCaller() && !slices.ContainsFunc(m.escaped, object.Parent.Within) {
		m.escaped = append(m.escaped, object.Parent)
	}
}

func (m *Memory) forgetWritesBelow(place *value.Sym) {
	for _, part := range place.Children {
		if m.written[part] {
			m.heap = m.heap.set(part, nil)
			delete(m.renamed, part)
			m.forgetWritesBelow(part)
		}
	}
}

// InstanceOf returns the holder whose content s was before it escaped, or the zero Path.
func (m *Memory) InstanceOf(s *value.Sym) slotpath.Path {
	if original := m.originals[s]; original != nil && original.Root.Path.IsInstance() {
		return original.Root.Path
	}
	return slotpath.Path{}
}
