package flow

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// A place is an unexported field or variable that one function fills and another encodes.
// Each store into it is a call of a sink, whose parameters are its value and the struct that holds it.
type place struct {
	statedSink
	name string // of the function that encodes it
	// A place is checked if it is active and its codecs are agreed on. It is automatic if it may be encoded unasked.
	active, agreed, automatic bool
	codecs                    map[*unit][]codec.ID // what each such function encodes it with
	uses                      map[codec.ID]int     // by how many of them
}

// A laterHole says that a unit encodes a part of a field or variable.
type laterHole struct {
	variable *types.Var
	at       *value.Sym // the variable
	hole     summary.Hole
}

// A pendingStore is checked at the next call or branch, by when it may have been undone.
type pendingStore struct {
	variable *types.Var
	at       *value.Sym // the variable
	to       *value.Sym // the part of it that was written
	stored   *value.Value
	pos      token.Pos
}

// encodedLater notes a hole that leads through an unexported field of the receiver, or an unexported
// variable, and reports whether the stores into that account for it.
func (f *frame) encodedLater(h *summary.Hole) bool {
	if h.TypeParam > 0 || h.Registers {
		return false
	}
	stores := f.awake(*h) && !codec.Lookup(h.Codec).Decodes
	if g := f.globalOf(h.In); g != nil {
		if stores && g.Pkg() == f.pass.Pkg && !g.Exported() && f.writersOf(g).changed() {
			f.out.later = append(f.out.later, laterHole{g, h.In.Top(), *h})
		}
		return true
	}
	placed := h.Placed
	h.Placed = false
	at := h.In.After(value.Field)
	if at == nil {
		return false
	}
	field := at.Step.FieldOf(at.Parent.Type)
	if field == nil || field.Exported() || field.Pkg() != f.pass.Pkg {
		return false
	}
	if placed || !stores {
		return true
	}
	// A marshaler runs only if its value is encoded, which its callers show.
	if h.In.Top() != f.receiver() && !throughChannel(h.In) || codec.Asks(f.unit.obj.Name()) || f.unit.obj.Name() == "String" {
		return false
	}
	f.out.later = append(f.out.later, laterHole{field.Origin(), at, *h})
	// If the stores turn out not to be checked, a caller that has just filled the field still is.
	h.Placed = true
	return !holdsAny(field.Type())
}

func (f *frame) receiver() *value.Sym {
	if f.fn.Parent() == nil && receiverOf(f.unit.obj) != nil {
		return f.params[0]
	}
	return nil
}

// runsUnasked reports whether the package's own functions lead to a method. In a dependency only
// such places count: a cache with a Save method holds anything, as long as nobody saves it.
func (p *Package) runsUnasked(u *unit, depth int) bool {
	users := p.usersOf(u.obj)
	return depth > 0 && len(users) < 8 && slices.ContainsFunc(users, func(user *unit) bool {
		return receiverOf(user.obj) == nil && !user.test || p.runsUnasked(user, depth-1)
	})
}

// calledByOwnType reports whether another method, or a constructor, leads to a method.
func (p *Package) calledByOwnType(u *unit) bool {
	owner := receiverOf(u.obj).Obj()
	return slices.ContainsFunc(p.usersOf(u.obj), func(user *unit) bool {
		from := receiverOf(user.obj)
		if sig := user.signature(); from == nil && sig != nil && sig.Results().Len() > 0 {
			from, _ = pointee(sig.Results().At(0).Type()).(*types.Named)
		}
		return from != nil && from.Obj() == owner
	})
}

func (p *Package) enqueueWriters(variable *types.Var) {
	const maxAliases = 16 // users that are all looked at, since one may store through a copy of the reference
	units := p.writersOf(variable).stores
	if users := p.usersOf(variable); len(users) <= maxAliases && holdsAny(variable.Type()) {
		units = slices.Concat(units, users)
	}
	for _, u := range units {
		p.enqueueDeep(u)
		u.stale = u.running
	}
	if u := p.unitOf(variable); u != nil {
		p.enqueueDeep(u)
	}
}

// notePlaces turns what a unit encodes later into sinks, and queues the units that store there.
func (p *Package) notePlaces(u *unit) {
	for _, later := range u.out.later {
		pl := p.places[later.variable]
		if pl == nil {
			pl = &place{statedSink: *newStatedSink(later.variable), name: p.nameOf(u.obj), codecs: map[*unit][]codec.ID{}, uses: map[codec.ID]int{}}
			pl.active = p.own || !u.obj.Exported() && p.runsUnasked(u, 3)
			p.places[later.variable] = pl
		}
		pl.automatic = pl.automatic || receiverOf(u.obj) == nil || throughChannel(later.hole.In) || p.calledByOwnType(u)
		holes, agreed := len(pl.Holes), pl.agreed
		if !slices.Contains(pl.codecs[u], later.hole.Codec) {
			pl.codecs[u] = append(pl.codecs[u], later.hole.Codec)
			pl.uses[later.hole.Codec]++
		}
		pl.agreed = pl.agrees()
		h := later.hole
		h.Later, h.Placed = true, false
		h.In, h.When, h.Site = pl.rebase(h.In, later.at), nil, summary.Site{}
		for _, c := range later.hole.When {
			if c.Sym = pl.rebase(c.Sym, later.at); c.Sym != nil {
				h.When, _ = h.When.And(value.When{c})
			}
		}
		if pl.AddHole(h); pl.active && (len(pl.Holes) > holes || agreed != pl.agreed) {
			p.enqueueWriters(later.variable)
		}
	}
}

// rebase returns a Sym of the encoding function in the place's own terms, or nil.
func (pl *place) rebase(s, variable *value.Sym) *value.Sym {
	switch {
	case s == nil:
		return nil
	case s == variable:
		return pl.param(0)
	case s == variable.Parent:
		return pl.param(1)
	case s.Step.Kind == value.Elem || s.Step.Kind == value.Key:
		return pl.rebase(s.Parent, variable).Child(value.Step{Kind: s.Step.Kind})
	}
	return pl.rebase(s.Parent, variable).Child(s.Step)
}

// agrees reports whether all the functions that encode a place use the same codecs.
// If not, which of them a value is stored for is not known.
func (pl *place) agrees() bool {
	for _, n := range pl.uses {
		if n != len(pl.codecs) {
			return false
		}
	}
	return true
}

// placeSink returns the sink that a store into a variable calls, and its name.
func (f *frame) placeSink(variable *types.Var) (*summary.Summary, string) {
	if variable.Pkg() != f.pass.Pkg {
		if o := f.object(variable); len(o.rows) > 0 {
			return f.stated(variable), variable.Pkg().Name() + "." + o.rows[0].Name
		}
	} else if pl := f.places[variable]; pl != nil && pl.active && pl.agreed {
		return &pl.Summary, pl.name
	}
	return nil, ""
}

// noteLater remembers a store into a place.
func (f *frame) noteLater(ref, v *value.Value, pos token.Pos) {
	for _, to := range placesOf(ref) {
		for at := to; at != nil; at = at.Parent {
			variable := f.globalOf(at)
			if at.Parent != nil {
				variable = at.Step.FieldOf(at.Parent.Type)
			}
			if variable == nil {
				continue
			}
			if s, _ := f.placeSink(variable.Origin()); s != nil && !is[*types.Signature](variable.Type()) {
				f.pending = slices.DeleteFunc(f.pending, func(old pendingStore) bool { return old.to == to && to.Step.Kind != value.Elem })
				f.pending = append(f.pending, pendingStore{variable.Origin(), at, to, v, pos})
			}
		}
	}
}

func (f *frame) flushStores() {
	pending := f.pending
	f.pending = nil
	for _, s := range pending {
		if f.final {
			f.checkStore(s)
		}
	}
	// What is stored has been dealt with, so that later calls find nothing to report again.
	for _, s := range pending {
		for object := s.to; object != s.at; object = object.Parent {
			if object.Step.Kind == value.Deref {
				f.heap = f.heap.set(object, nil)
				delete(f.renamed, object)
			}
		}
		f.write(s.at, value.Of(s.at))
	}
}

func (f *frame) checkStore(s pendingStore) {
	v := s.stored
	if s.to.Step.Kind != value.Elem {
		v = f.read(s.to)
	}
	for part := s.to; part != s.at; part = part.Parent {
		v = value.Empty.With(part.Step, v)
	}
	owner := value.Held{Value: value.Any}
	if s.at.Parent != nil {
		owner = value.Held{Type: s.at.Parent.Type, Value: f.read(s.at.Parent)}
	}
	sink, name := f.placeSink(s.variable)
	c, _ := call{site: summary.Site{Pos: s.pos, Callee: name}}.with([]value.Held{{Type: s.variable.Type(), Value: v}, owner}, nil)
	b := &binding{frame: f, call: c, name: name, callee: sink}
	for _, h := range sink.Holes {
		h.OnRequest = f.places[s.variable] != nil && !f.places[s.variable].automatic
		h.Replaces = s.to.Step.Kind == value.EntryAt || h.In.After(value.Elem) == nil
		b.applyHole(h)
	}
}

func (f *frame) noteStore(instr *ssa.Store, ref, v *value.Value) {
	f.noteLater(ref, v, instr.Pos())
	if f.final {
		f.noteTracked(instr, v)
	}
}
