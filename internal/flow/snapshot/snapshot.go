// Package snapshot carries types from one package to another inside facts.
//
// A type that a function returns in an interface may be invisible to its callers,
// so a snapshot holds enough of its structure for a codec to judge it.
// It knows nothing of values or summaries, and carries only references to them.
package snapshot

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// A Ref is a type's place in a table, counted from 1. The zero Ref is a type that is not known.
type Ref int

// A Type is one row of a table.
type Type struct {
	Kind    kind
	Name    string
	Path    string
	Package string
	N       int   // a basic kind, a length, a direction, or the number of parameters
	Elem    Ref   // also the underlying or the generic type
	List    []Ref // a key, type parameters or arguments, or parameters and results
	Members []Member
	Flag    bool // ignored, or variadic
	Notes   string
}

// A Member is a field or a method.
type Member struct {
	Name    string
	Path    string // if the name is not exported
	Type    Ref
	Tag     string
	Flag    bool // embedded, or on the pointer
	Ignored bool
	Notes   string
	Summary int // the caller's own reference
}

type kind uint8

const (
	basic kind = iota
	named
	instance
	param
	pointer
	slice
	array
	mapping
	channel
	signature
	structure
	iface
)

// A Writer builds a table.
type Writer struct {
	Table []Type
	// Ignored says whether a directive leaves a type or field out, and Summary returns a reference for a method.
	Ignored func(types.Object) bool
	Summary func(*types.Func) int
	// Notes returns a text that is to travel with a type or field.
	Notes func(types.Object) string
	// Log is told of a type that may fail, and for which there is no room.
	Log *bound.Log
	// MayFail says whether an encoder may object to a type. Few of the others are described, since readers can mostly look them up.
	MayFail func(types.Type) bool
	// Home, if set, is a package that every reader imports, so that its exported types need only a name.
	Home *types.Package
	// Sparing leaves out the methods of exported types, which readers can mostly look up.
	Sparing bool

	refs    map[types.Type]Ref
	waiting []*types.Named        // for open
	queued  map[*types.Named]bool // all that have ever been waiting
	held    map[*types.Named]bool // the types that guards and calls can meet, whose methods all matter
	full    int                   // how many named types of this value have their structure in the table
	busy    bool                  // Add is under way, and Summary may call it again
}

// StartValue gives the types of another value as much room as those of the first had.
func (w *Writer) StartValue() { w.full = 0 }

// Add puts a type into the table, with the types that it leads to, the nearest first.
func (w *Writer) Add(t types.Type) Ref {
	w.hold(t)
	ref := w.add(t, true)
	if w.busy {
		return ref
	}
	w.busy = true
	for len(w.waiting) > 0 {
		next := w.waiting[0]
		w.waiting = w.waiting[1:]
		if w.hasRoomFor(next) {
			w.full++
			w.open(next)
		}
	}
	w.busy = false
	return ref
}

// hasRoomFor reports whether a type gets its structure and methods, and not only its name.
func (w *Writer) hasRoomFor(t *types.Named) bool {
	if w.Home != nil && t.Obj().Exported() && t.Obj().Parent() == w.Home.Scope() {
		return false
	}
	room := bound.HiddenTypes
	if t.Obj().Exported() && t.TypeParams().Len() == 0 { // readers can mostly look it up
		room = bound.HarmlessTypes
	}
	if w.full < room {
		return true // whether it may fail is costly to find out
	}
	return (w.held[t] || w.MayFail(t)) && !w.Log.Past(bound.NamedTypes, w.full+1)
}

// hold keeps all the methods of a type and of those that it embeds. One that is already written without them is queued again.
func (w *Writer) hold(t types.Type) {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || w.held[named.Origin()] || w.Sparing && named.Obj().Exported() {
		return
	}
	if w.held == nil {
		w.held = map[*types.Named]bool{}
	}
	w.held[named.Origin()] = true
	if structure, ok := named.Underlying().(*types.Struct); ok {
		for field := range structure.Fields() {
			if field.Embedded() {
				w.hold(field.Type())
			}
		}
	}
	if w.queued[named.Origin()] && !slices.Contains(w.waiting, named.Origin()) {
		w.waiting = append(w.waiting, named.Origin())
	}
}

// add writes a type down to the named types in it. If deep is set, they are to be opened in turn.
func (w *Writer) add(t types.Type, deep bool) Ref {
	if t == nil {
		return 0
	}
	t = types.Unalias(t)
	if n, ok := t.(*types.Named); ok && deep && !w.queued[n.Origin()] {
		if w.queued == nil {
			w.queued = map[*types.Named]bool{}
		}
		w.queued[n.Origin()] = true
		w.waiting = append(w.waiting, n.Origin())
		w.add(n.Origin(), false)
	}
	if ref, ok := w.refs[t]; ok {
		return ref
	}
	row := w.row(t, deep)
	if ref, ok := w.refs[t]; ok {
		return ref
	}
	if w.refs == nil {
		w.refs = map[types.Type]Ref{}
	}
	w.Table = append(w.Table, row)
	w.refs[t] = Ref(len(w.Table))
	return w.refs[t]
}

func (w *Writer) row(t types.Type, deep bool) Type {
	switch t := t.(type) {
	case *types.Named:
		return w.name(t, deep)
	case *types.TypeParam:
		return Type{Kind: param, Name: t.Obj().Name()}
	case *types.Pointer:
		return Type{Kind: pointer, Elem: w.add(t.Elem(), deep)}
	case *types.Slice:
		return Type{Kind: slice, Elem: w.add(t.Elem(), deep)}
	case *types.Array:
		return Type{Kind: array, N: int(t.Len()), Elem: w.add(t.Elem(), deep)}
	case *types.Map:
		return Type{Kind: mapping, List: []Ref{w.add(t.Key(), deep)}, Elem: w.add(t.Elem(), deep)}
	case *types.Chan:
		return Type{Kind: channel, N: int(t.Dir()), Elem: w.add(t.Elem(), false)}
	case *types.Signature:
		row := Type{Kind: signature, N: t.Params().Len(), Flag: t.Variadic()}
		for _, tuple := range []*types.Tuple{t.Params(), t.Results()} {
			for v := range tuple.Variables() {
				row.List = append(row.List, w.add(v.Type(), false))
			}
		}
		return row
	case *types.Struct:
		row := Type{Kind: structure}
		for i := range t.NumFields() {
			f := t.Field(i)
			m := member(f)
			m.Type, m.Tag, m.Flag = w.add(f.Type(), deep && (f.Exported() || f.Embedded())), t.Tag(i), f.Embedded()
			m.Ignored = w.Ignored(f.Origin())
			m.Notes = w.Notes(f.Origin())
			row.Members = append(row.Members, m)
		}
		return row
	case *types.Interface:
		row := Type{Kind: iface}
		for method := range t.Methods() {
			row.Members = append(row.Members, w.method(method))
		}
		return row
	case *types.Basic:
		return Type{Kind: basic, N: int(t.Kind())}
	}
	return Type{}
}

func (w *Writer) name(t *types.Named, deep bool) Type {
	if t.Origin() != t {
		row := Type{Kind: instance, Elem: w.add(t.Origin(), deep)}
		for arg := range t.TypeArgs().Types() {
			row.List = append(row.List, w.add(arg, deep))
		}
		return row
	}
	row := Type{Kind: named, Name: t.Obj().Name(), Flag: w.Ignored(t.Obj()), Notes: w.Notes(t.Obj())}
	if pkg := t.Obj().Pkg(); pkg != nil {
		row.Path, row.Package = pkg.Path(), pkg.Name()
	}
	for p := range t.TypeParams().TypeParams() {
		row.List = append(row.List, w.add(p, false))
	}
	return row
}

// open adds a named type's structure and methods.
func (w *Writer) open(t *types.Named) {
	underlying := w.add(t.Underlying(), true)
	var methods []Member
	for method := range t.Methods() {
		if !w.held[t] && !isAsked(method) {
			continue
		}
		m := w.method(method)
		_, m.Flag = method.Signature().Recv().Type().(*types.Pointer)
		m.Summary = w.Summary(method)
		methods = append(methods, m)
	}
	row := &w.Table[w.refs[t]-1]
	row.Elem, row.Members = underlying, methods
}

// method keeps a signature only where a codec may ask for it, or its result may be encoded: guards go by the name.
func (w *Writer) method(method *types.Func) Member {
	m := member(method)
	if isAsked(method) || shape.GivesDetails(method.Signature()) {
		m.Type = w.add(method.Signature(), false)
	}
	return m
}

func isAsked(method *types.Func) bool {
	return codec.Asks(method.Name()) || codec.ConvertsColumn(method)
}

func member(obj types.Object) Member {
	m := Member{Name: obj.Name()}
	if !obj.Exported() {
		m.Path = obj.Pkg().Path()
	}
	return m
}
