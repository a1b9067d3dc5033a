package codec

import (
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// A role is what an encoder makes of a struct field.
type role uint8

const (
	written role = iota // a member of the output
	skipped             // left out by its tag
	private             // passed over because it is unexported
	inlined             // a struct, or a pointer to one, whose fields join those of its parent
)

// A field is a struct field as one encoder reads it.
type field struct {
	role   role
	name   string // in the output
	tagged bool   // the tag gave the name
	// omitZero says that the encoder does not look at the field while it is zero.
	omitZero bool
	// mode holds the bits that the tag adds to the field's mode.
	mode Mode
	// fault is what the declaration does to the whole struct, whatever the value.
	fault Fault
	// path leads to the field through the inlined ones. The flattening sets it.
	path []*types.Var
}

func (f field) variable() *types.Var { return f.path[len(f.path)-1] }

func (f field) typ() types.Type { return f.variable().Type() }

// parent returns the inlined field that holds f, or nil.
func (f field) parent() *types.Var {
	if len(f.path) == 1 {
		return nil
	}
	return f.path[len(f.path)-2]
}

// partingFrom returns the first field on the way to f that is not on the way to other.
func (f field) partingFrom(other field) *types.Var {
	for i, v := range f.path {
		if i == len(other.path) || v != other.path[i] {
			return v
		}
	}
	return nil
}

// firstPointer returns the index in the path of the first inlined pointer, or -1.
func (f field) firstPointer() int {
	return slices.IndexFunc(f.path[:len(f.path)-1], func(v *types.Var) bool { return is[*types.Pointer](v.Type()) })
}

// edge leads to the field from a struct in that mode.
func (f field) edge(mode Mode) Edge {
	if f.firstPointer() >= 0 {
		mode |= addressable
	}
	return Edge{Step: Field, Fields: f.path, Type: f.typ(), Mode: mode | f.mode, IfSet: f.omitZero}
}

// faultEdge says what happens to the field in place of being encoded.
func (f field) faultEdge(fault Fault) Edge {
	return Edge{Step: Field, Fields: f.path, Type: f.typ(), IfSet: f.omitZero, Fault: fault}
}

// declarationEdge carries a fault that holds whatever the value.
func (f field) declarationEdge(fault Fault) Edge {
	return Edge{Step: Field, Fields: f.path, Type: f.typ(), Static: true, Fault: fault}
}

// A fieldRule reads one field, given its whole tag.
type fieldRule func(v *types.Var, tag reflect.StructTag) field

// A layout is the fields of a struct and of the structs inlined in it, shallowest first.
type layout struct {
	written []field
	inlined []field
	private []field
	again   []field // inlined, but not read: the type was met before
	faulty  []field // those of any role that have a fault
	skips   bool    // a tag leaves out an exported field
}

// flatten lays out a struct. A type that is inlined several times is read only at its
// least depth, and there twice at most: enough to show that its names clash.
// The structs inlined in it are entered once, as encoding/json does.
func flatten(t types.Type, rule fieldRule) layout {
	type pending struct {
		st     *types.Struct
		path   []*types.Var
		enters bool // the structs inlined in it are read too
	}
	var (
		l    layout
		seen visits
	)
	root, _ := as[*types.Struct](t)
	queue := []pending{{root, nil, true}}
	l.written = make([]field, 0, root.NumFields())
	for next := 0; next < len(queue); next++ {
		p := queue[next]
		for i := range p.st.NumFields() {
			v := p.st.Field(i)
			f := rule(v, reflect.StructTag(p.st.Tag(i)))
			f.path = append(slices.Clip(p.path), v)
			l.add(f)
			if f.role != inlined || !p.enters {
				continue
			}
			if seen == nil {
				seen = visits{}
				seen.of(t).count = 2 // the root is never read again
			}
			inner := derefAll(v.Type())
			visit := seen.of(inner)
			if visit.count == 0 {
				visit.depth = len(f.path)
			}
			if st, ok := as[*types.Struct](inner); ok && visit.count < 2 && visit.depth == len(f.path) {
				visit.count++
				queue = append(queue, pending{st, f.path, visit.count == 1})
			} else if ok {
				l.again = append(l.again, f)
			}
		}
	}
	return l
}

func (l *layout) add(f field) {
	switch f.role {
	case written:
		l.written = append(l.written, f)
	case inlined:
		l.inlined = append(l.inlined, f)
	case private:
		l.private = append(l.private, f)
	case skipped:
		l.skips = l.skips || f.variable().Exported()
	}
	if f.fault.Verdict != Fine {
		l.faulty = append(l.faulty, f)
	}
}

// A visit records how often, and how deep, a flattening has met a type.
type visit struct {
	typ          types.Type
	depth, count int
}

// visits is keyed by a type's origin, because equal instances need not be one object.
type visits map[types.Type][]*visit

func (s visits) of(t types.Type) *visit {
	key := t
	if named, ok := t.(*types.Named); ok {
		key = named.Origin()
	}
	for _, v := range s[key] {
		if types.Identical(v.typ, t) {
			return v
		}
	}
	v := &visit{typ: t}
	s[key] = append(s[key], v)
	return v
}

// embedsStruct reports whether v is an embedded struct or pointer to one.
func embedsStruct(v *types.Var) bool { return v.Embedded() && is[*types.Struct](deref(v.Type())) }

// hasOption reports whether a list with commas holds the option.
func hasOption(list, option string) bool {
	for item := range strings.SplitSeq(list, ",") {
		if item == option {
			return true
		}
	}
	return false
}

// tagOrBare returns the value under the key, or the whole tag if it has no keys at all.
func tagOrBare(tags reflect.StructTag, key string) string {
	if !strings.Contains(string(tags), ":") {
		return string(tags)
	}
	return tags.Get(key)
}
