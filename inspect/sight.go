package inspect

import "reflect"

// A sight knows which memory the encoder reads itself. Other goroutines may be writing the rest, so the search must keep off it.
// It learns this from made-up values alone, before the inspected one is touched.
type sight struct {
	judge   *judge
	answers map[question]answer
	views   map[reflect.Type]*view
	known   map[seatedType]traits
	keys    map[reflect.Type]bool
}

func newSight(j *judge) *sight {
	return &sight{j, map[question]answer{}, map[reflect.Type]*view{}, map[seatedType]traits{}, map[reflect.Type]bool{}}
}

// A holding says how a value is held, which decides whether the methods of its pointer are in reach.
type holding int

const (
	byValue     holding = iota // in an interface or a map, or in a struct or array there: nothing can change it
	addressable                // in a slice, or in a struct or array that has an address
	byPointer
)

// A seat is what matters of the place where a value lies.
type seat struct {
	held holding
	// embedded is set for an embedded struct, whose fields may be hidden by those around it.
	embedded *view
}

type seatedType struct {
	typ reflect.Type
	seat
}

// traits say what may be done with a value. They look at its fields and at the elements of an array, and follow no pointer.
type traits struct {
	// opaque says that the encoder writes it through a method. The search does not go into it.
	opaque bool
	// keepsOpaque says that it is or holds an opaque value, which must not be zeroed: its method might wait on a nil channel.
	keepsOpaque bool
	// pinned says that it is or holds an opaque value that must not be copied either: a copy of a held lock stays locked.
	pinned bool
	// partlyUnread says that it has fields that the encoder does not read.
	partlyUnread bool
}

func (s *sight) traitsOf(t reflect.Type, at seat) traits {
	if t.Kind() == reflect.Pointer || t.Kind() == reflect.Interface {
		return traits{} // the methods are those of the content
	}
	known, ok := s.known[seatedType{t, at}]
	if !ok {
		known = s.learnTraits(t, at)
		s.known[seatedType{t, at}] = known
	}
	return known
}

func (s *sight) learnTraits(t reflect.Type, at seat) (result traits) {
	if hooked, onPointer := s.hooksOf(t, at.held); hooked && at.embedded == nil {
		// A call copies a value receiver, so the search may too. A promoted method gets only its embedded field.
		callCopies := !onPointer && !embeds(t)
		return traits{opaque: true, keepsOpaque: true, pinned: at.held == byPointer || at.held == addressable && !callCopies}
	}
	include := func(part traits) {
		result.keepsOpaque = result.keepsOpaque || part.keepsOpaque
		result.pinned = result.pinned || part.pinned
		result.partlyUnread = result.partlyUnread || part.partlyUnread
	}
	switch t.Kind() {
	case reflect.Array:
		include(s.traitsOf(t.Elem(), at.element()))
	case reflect.Struct:
		fields := s.viewOf(t, at)
		for i, read := range fields.read {
			if read {
				include(s.traitsOf(t.Field(i).Type, at.field(fields, i)))
			} else {
				result.partlyUnread = true
			}
		}
	}
	return result
}

func (at seat) element() seat { return seat{held: min(at.held, addressable)} }

func (at seat) field(fields *view, i int) seat {
	return seat{min(at.held, addressable), fields.embedded[i]}
}

func (at seat) pointee() seat { return seat{byPointer, at.embedded} }

// seatAt returns the seat of the value that a path leads to.
func (s *sight) seatAt(p path) seat {
	if len(p) == 0 {
		return seat{}
	}
	var at seat
	toField := p
	if p[len(p)-1].from.Kind() == reflect.Pointer {
		at.held, toField = byPointer, p[:len(p)-1]
	} else if p.addressable() {
		at.held = addressable
	}
	if len(toField) == 0 || toField[len(toField)-1].from.Kind() != reflect.Struct {
		return at
	}
	if last := toField[len(toField)-1]; !toField.endsInNamedField() {
		at.embedded = s.viewOf(last.from.Type(), s.seatAt(toField[:len(toField)-1])).embedded[last.index]
	}
	return at
}

// detached returns v in a form that may be copied freely: what others may be writing is zero in it. V must not be pinned.
func (s *sight) detached(v reflect.Value, at seat) reflect.Value {
	if at.held == byValue || !s.traitsOf(v.Type(), at).partlyUnread {
		return v
	}
	return s.copyOf(v, at)
}

// copyOf is like detached, and its result is always a new value that can be set.
func (s *sight) copyOf(v reflect.Value, at seat) reflect.Value {
	result := reflect.New(v.Type()).Elem()
	s.fill(result, v, at, true)
	return result
}

// blank returns a value of v's type with nothing in it but v's opaque parts. V must not be pinned.
func (s *sight) blank(v reflect.Value, at seat) reflect.Value {
	if !s.traitsOf(v.Type(), at).keepsOpaque {
		return empty(v.Type())
	}
	result := reflect.New(v.Type()).Elem()
	s.fill(result, v, at, false)
	return result
}

// fill copies the opaque parts of a value, and withPlain also the others that the encoder reads.
func (s *sight) fill(to, from reflect.Value, at seat, withPlain bool) {
	is := s.traitsOf(from.Type(), at)
	switch {
	case is.opaque || withPlain && !is.partlyUnread:
		to.Set(from)
	case !withPlain && !is.keepsOpaque:
	case from.Kind() == reflect.Array:
		for i := range from.Len() {
			s.fill(to.Index(i), from.Index(i), at.element(), withPlain)
		}
	default:
		fields := s.viewOf(from.Type(), at)
		for i, read := range fields.read {
			if read {
				s.fill(field(to, i), field(from, i), at.field(fields, i), withPlain)
			}
		}
	}
}

// takesKeysLike reports whether the encoder accepts a map with this key. Gob takes a struct or a pointer, and JSON neither.
func (s *sight) takesKeysLike(sample any) bool {
	key := reflect.ValueOf(sample)
	takes, ok := s.keys[key.Type()]
	if !ok {
		takes = s.judge.canMove() && !s.judge.fails(s.judge.moved(plain(mapWith(key)), false)) && !s.judge.spent
		s.keys[key.Type()] = takes
	}
	return takes
}

// entersKeys reports whether the encoder may write what a map's key points to.
func (s *sight) entersKeys() bool { return !s.judge.canMove() || s.takesKeysLike(&namedType{harmless}) }

// mapWith returns a map that has this key, with a harmless value.
func mapWith(key reflect.Value) reflect.Value {
	m := reflect.MakeMap(reflect.MapOf(key.Type(), reflect.TypeOf(harmless)))
	m.SetMapIndex(key, reflect.ValueOf(harmless))
	return m
}
