package link

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// Collected returns the types that are stored in an exported field of interface type anywhere in view, or nil if one store is not known.
// stated is what the field's own package says of it, if that is another.
func (l *Links) Collected(owner types.Type, field *types.Var, stated *summary.Summary) *value.Value {
	key := shape.FieldSlot(owner, field)
	if all, known := l.stored[key]; known {
		return all
	}
	l.load()
	all := l.content(key, field)
	if stated != nil && len(stated.Results) == 1 {
		all = value.Join(all, stated.Results[0])
	}
	if all.Open() || len(all.Holds) == 0 {
		all = nil
	}
	l.stored[key] = all
	return all
}

// content returns all that the records put into a field, with what lies in the interfaces of that unknown.
func (l *Links) content(key slotpath.Path, field *types.Var) *value.Value {
	all := value.None
	s := l.read(key)
	if s == nil {
		return all
	}
	for _, put := range s.puts {
		body := l.decoded(put)
		// A put without a body was left out for being harmless.
		if put.Open || body == nil || body.Content.Value.Open() {
			if !shape.IsSealed(field.Type()) {
				return value.Any
			}
			all = value.Join(all, harmless)
			continue
		}
		for _, h := range body.Content.Value.Holds {
			if types.IsInterface(h.Type) {
				return value.Any
			}
			all = value.Join(all, value.Box(h.Type, h.Value.Trimmed(bound.WrittenValues.Most()).Rewrite(outline)))
		}
	}
	return all
}

// outline returns a value with no more than which of its parts are set.
func outline(v *value.Value) *value.Value {
	out := &value.Value{Unknown: v.Unknown, Set: v.Set || len(v.Funcs) > 0, Parts: v.Parts}
	if v.Open() || len(v.Holds) > 0 {
		out.Unknown = value.Unseen
	}
	if v.MaybeZero() || len(v.Consts) > 0 && len(v.Parts) > 0 {
		out.Consts = value.Zero.Consts
	} else if len(v.Consts) > 0 {
		out.Set = true
	}
	return out
}

// AddCollected adds what the package stores in its own exported fields of interface type to their facts.
func (l *Links) AddCollected(facts map[types.Object]summary.ObjectFact, encoder summary.Encoder) {
	if len(l.local) == 0 {
		return
	}
	l.pkg.Index.EachField(func(owner *types.Named, field *types.Var) {
		if !shape.IsCollected(field) {
			return
		}
		key := shape.FieldSlot(owner, field)
		if content := l.content(key, field); !content.IsNone() {
			fact := facts[field]
			fact.Summary = encoder.Encode(&summary.Summary{Results: []*value.Value{content}})
			facts[field] = fact
			l.slots[key].inFact = !l.pkg.Env.Tracks(owner, field)
		}
	})
}

func (l *Links) isOwnCollected(put *record) bool { return l.slots[put.Slot.Slot()].inFact }

// IsStoredIn reports whether any record puts something into a field.
func (l *Links) IsStoredIn(owner types.Type, field *types.Var) bool {
	l.load()
	s := l.slots[shape.FieldSlot(owner, field)]
	return s != nil && s.has&hasPuts != 0
}

// harmless stands for the types in a field that are not known to be bad.
var harmless = value.Box(types.Typ[types.String], value.Any)
