package link

import (
	"cmp"
	"encoding/json"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// A chunk is the Text of a summary.Chunk.
type chunk struct {
	Records []stamp  `json:"r,omitempty"`
	Done    []string `json:"d,omitempty"`
}

// load reads the headers of the imported records.
func (l *Links) load() {
	if l.loaded {
		return
	}
	l.loaded = true
	l.forgetHolders()
	for _, imported := range l.imported {
		var c chunk
		if json.Unmarshal([]byte(imported.Text), &c) != nil {
			continue
		}
		for _, s := range c.Records {
			s.Package, s.Origin = imported.Package, cmp.Or(s.Origin, s.ID)
			l.add(&record{stamp: s})
		}
		for _, key := range c.Done {
			l.done[key] = true
		}
	}
}

// Chunks returns the records that importers need: those of the imports, and this package's for which keep is true.
func (l *Links) Chunks(encoder summary.Encoder, keep func(*summary.Record) bool) []summary.Chunk {
	var c chunk
	kept := map[*record]bool{}
	for _, r := range l.local {
		s, needed := l.stampOf(r, encoder)
		if needed && keep(r.body) {
			c.Records, kept[r] = append(c.Records, s), true
		}
	}
	inView := func(r *record) bool { return r == nil || !r.local || kept[r] }
	for _, m := range l.newDone {
		if inView(m.records[0]) && inView(m.records[1]) {
			c.Done = append(c.Done, m.key)
		}
	}
	chunks := slices.Clone(l.imported)
	if len(c.Records)+len(c.Done) > 0 {
		text, _ := json.Marshal(c) // it holds only strings and numbers
		chunks = slices.Insert(chunks, 0, summary.Chunk{Package: l.pkg.Index.Pkg.Path(), Text: string(text)})
	}
	size := 0
	return slices.DeleteFunc(chunks, func(c summary.Chunk) bool {
		size += len(c.Text)
		return encoder.Log.Past(bound.FactBytes, size)
	})
}

// stampOf returns a record as a chunk holds it, and whether importers have a use for it. One that can only show that
// something harmless is there goes without its body.
func (l *Links) stampOf(r *record, encoder summary.Encoder) (s stamp, needed bool) {
	s, body := r.stamp, r.body
	if s.Origin == s.ID {
		s.Origin = ""
	}
	switch {
	case r.Kind == summary.Offers || r.Slot.Is(slotpath.Parameter):
		return s, l.pkg.Budget.AllSlots || r.Slot.Is(slotpath.Parameter) || len(l.slots[r.Slot.Slot()].puts) > 0
	case r.Kind == summary.Drains && r.Unasked && !r.Sole:
		return s, false
	case r.Kind == summary.Puts && l.isOwnCollected(r):
		return s, false // the field's own fact tells
	case r.Kind == summary.Puts && (body.Content.Value == nil || !l.mayMatter(body.Content, encoder)):
		return s, r.Open || len(r.Refers) > 0 || isCallable(body.Content.Value)
	case r.Kind == summary.Calls && !l.argumentsMayMatter(body.Use.Calls[0], encoder):
		return s, false
	}
	s.Body = encoder.EncodeRecord(body)
	return s, true
}

func (l *Links) argumentsMayMatter(call summary.Call, encoder summary.Encoder) bool {
	passed := slices.DeleteFunc(slices.Clone(call.Args), func(arg value.Held) bool { return arg.Type == nil })
	return len(passed) == 0 || slices.ContainsFunc(passed, func(arg value.Held) bool {
		held := slices.Concat(arg.Value.Holds, arg.Value.Part(value.Pointee).Part(value.AnyElem).Holds)
		byValue := slices.ContainsFunc(held, func(h value.Held) bool { return !shape.Is[*types.Pointer](h.Type) && !value.Simple(h.Type) })
		failsByType := !types.IsInterface(arg.Type) && l.pkg.Walker.MayFail(arg.Type)
		return byValue || failsByType || l.mayMatter(arg, encoder) // no decoder takes a value
	})
}

// mayMatter reports whether a value has anything that a common encoder objects to, that leads to one, or that comes from a slot.
func (l *Links) mayMatter(h value.Held, encoder summary.Encoder) bool {
	return h.Value.Contains(func(v *value.Value) bool {
		return len(v.From) > 0 || len(v.Funcs) > 0 || slices.ContainsFunc(v.Holds, func(h value.Held) bool {
			return l.pkg.Walker.MayFail(h.Type) || actsInMethod(h.Type, encoder)
		})
	})
}

func actsInMethod(t types.Type, encoder summary.Encoder) bool {
	for method := range types.NewMethodSet(t).Methods() {
		if s := encoder.Method(method.Obj().(*types.Func).Origin()); s.Acts() || s != nil && len(s.Results) > 0 {
			return true
		}
	}
	return false
}

func isCallable(v *value.Value) (found bool) {
	if v == nil {
		return false
	}
	v.Visit(func(v *value.Value) bool {
		found = found || slices.ContainsFunc(v.Holds, func(h value.Held) bool { return shape.Named(h.Type) != nil && types.NewMethodSet(h.Type).Len() > 0 })
		return !found && len(v.Holds) == 0
	})
	return found
}
