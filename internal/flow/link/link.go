// Package link joins the records of slots: where one function stores a value or a collaborator, and another encodes or calls it.
//
// Each package adds a chunk of records to its fact. A put and a use meet in the first package that can tell that they are of
// the same struct; their meeting may find a value at an encoder, or make further records. Where two structs of one type
// cannot be told apart, a call counts only if everything that it could reach fails, and only once no importer can add to that.
//
// It interprets no function, and decides nothing about what is reported.
package link

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strconv"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/typename"
)

// A Finding is a value that reaches an encoder through a slot.
type Finding struct {
	interp.Encode
	// Source is the record that brought the value, and Wiring the one that it met.
	Source, Wiring summary.Header
	// At is where a report stands if the value's own site lies in another package.
	At *summary.Record
}

// Links are the records in view of one package, once they have met.
type Links struct {
	Findings []Finding
	// Cuts lists the records that went past a bound. One that another package has made has no position.
	Cuts  []interp.Cut
	isCut map[interp.Cut]bool

	pkg     *interp.Package
	decoder *summary.Decoder
	// whole says that no importer can add a record.
	whole    bool
	imported []summary.Chunk
	loaded   bool

	local    []*record
	slots    map[slotpath.Path]*slot
	known    map[string]bool // the IDs of all records
	done     map[string]bool // the meetings so far, and the values that have been found
	newDone  []meeting
	meetings int
	work     int // of all meetings
	// returns counts how often what one record has started has come back to a slot.
	returns map[comeback]int
	stored  map[slotpath.Path]*value.Value
	acting  *actingMethods // of all puts in view

	// These hold until a record is added.
	holders    holders
	relations  map[[2]slotpath.Path]relation // by the owners of a use and a put
	candidates map[callKind]*candidates
}

// A record is a summary.Record whose body is decoded when it first meets another.
type record struct {
	stamp
	local bool
	body  *summary.Record
	// bodies decodes those of an imported record's chunk.
	bodies func(n int) summary.Record
	// from is the record that a local one is derived from, or nil.
	from *record
	// conduct is what conductOf has found out of a put, by the method that is called.
	conduct map[string]string
}

// A stamp is a record as a chunk holds it.
type stamp struct {
	summary.Header
	ID string
	// Origin is the ID of the record that first had the value.
	Origin string
	// InDependency says that the record which first had the value lies in a dependency.
	InDependency bool
	// Effect is equal for drains that do the same to what they find, and for calls that also find the same.
	Effect string
	// Method is what a call calls. It is empty for a func.
	Method string
	// OnResult says that the method is one of what the slot's content returns.
	OnResult bool
	// Distance counts the functions between a drain and its encoder.
	Distance int
	Package  string
	// Body is the place of its body among those of its chunk, counted from 1. It is 0 if it has none that could matter.
	Body int
}

// A slot is the records of one field or variable, in all structs of its type.
type slot struct {
	name slotpath.Path
	// unread holds the imported records that are not yet in the lists. has counts those too.
	unread []unreadSection
	has    contents

	puts, calls []*record
	drains      [][]*record    // by effect, and of those the nearest to the encoder first
	byEffect    map[string]int // into drains
	lastOrder   int            // the highest Order of a local put
	inFact      bool           // the field's own fact says what this package puts there
}

// Link lets a package's records meet one another and those of its imports. whole says that it is a program's main package.
func Link(pkg *interp.Package, records []*summary.Record, imported []summary.Chunk, decoder *summary.Decoder, whole bool) *Links {
	l := &Links{
		pkg: pkg, decoder: decoder, whole: whole, imported: imported,
		slots: map[slotpath.Path]*slot{}, known: map[string]bool{}, done: map[string]bool{}, stored: map[slotpath.Path]*value.Value{},
		returns: map[comeback]int{}, isCut: map[interp.Cut]bool{}, acting: newActingMethods(pkg),
	}
	for _, r := range records {
		l.addLocal(r, nil)
	}
	if !pkg.Budget.Wiring || len(records) == 0 && !whole {
		return l
	}
	l.load()
	for count := -1; count != len(l.local); {
		count = len(l.local)
		l.forgetHolders()
		for _, s := range l.slotsInUse() {
			l.meetAll(l.read(s.name))
		}
	}
	return l
}

func (l *Links) forgetHolders() {
	l.holders, l.relations = holders{slot: l.read, wirings: map[slotpath.Path]int{}}, map[[2]slotpath.Path]relation{}
	l.candidates = map[callKind]*candidates{}
}

// slotsInUse returns the slots that are both filled and used, in a fixed order.
func (l *Links) slotsInUse() []*slot {
	var used []*slot
	for _, s := range l.slots {
		if s.has&hasPuts != 0 && s.has&hasUses != 0 {
			used = append(used, s)
		}
	}
	slices.SortFunc(used, func(a, b *slot) int { return slotpath.Compare(a.name, b.name) })
	return used
}

// addLocal adds a record of this package, unless it is derived from a source and is known. It returns its ID.
func (l *Links) addLocal(body *summary.Record, source *record) string {
	r := &record{stamp: stamp{Header: body.Header, Package: l.pkg.Index.Pkg.Path()}, local: true, body: body, from: source}
	r.InDependency = !l.pkg.Budget.Wiring
	if source != nil {
		r.Origin, r.InDependency = source.Origin, source.InDependency
	}
	text := ""
	if body.Content.Value != nil {
		text = body.String()
	}

	// A derived record has one ID in all packages that derive it.
	r.ID = hash(cmp.Or(r.Origin, r.Package), r.Function, r.Slot.String(), strconv.Itoa(int(r.Kind)), text)
	if source != nil && (l.isKnown(r) || l.goesInCircles(r)) {
		return r.ID
	}
	for l.known[r.ID] { // the same thing is done twice in one function
		r.ID = hash(r.ID)
	}
	r.Origin = cmp.Or(r.Origin, r.ID)
	if r.Kind == summary.Calls {
		r.Method, r.OnResult = body.Use.Calls[0].Method.Name, body.Use.Calls[0].Callee.After(value.Returned) != nil
		r.Effect = hash(text, r.Key, strconv.FormatBool(r.Picked), strconv.Itoa(body.Order), typesPassed(body.Use.Calls[0]))
	}
	if r.Kind == summary.Drains {
		r.Effect = hash(body.Use.String(), strconv.FormatBool(r.Picked))
		r.Distance = len(body.Use.Holes[0].Route)
	}
	l.acting.addValue(body.Content.Value)
	l.local = append(l.local, r)
	l.add(r)
	return r.ID
}

// typesPassed spells in full the types that a call gives in interfaces. In its text, two packages may have one name.
func typesPassed(call summary.Call) (keys string) {
	for _, arg := range call.Args {
		arg.Value.Visit(func(v *value.Value) bool {
			for _, h := range v.Holds {
				keys += typename.Key(h.Type) + ";"
			}
			return true
		})
	}
	return keys
}

// isKnown reports whether this package or an import has made the record already.
func (l *Links) isKnown(r *record) bool {
	l.read(r.Slot.Slot())
	return l.known[r.ID]
}

type comeback struct {
	origin string
	slot   slotpath.Path
}

// goesInCircles reports whether a derived record has come back too often to a slot that it was derived from.
func (l *Links) goesInCircles(r *record) bool {
	before := r.from
	for before != nil && before.Slot.Slot() != r.Slot.Slot() {
		before = before.from
	}
	if before == nil {
		return false
	}
	key := comeback{r.Origin, r.Slot}
	l.returns[key]++
	var log bound.Log
	if log.Past(bound.Returns, l.returns[key]) && !r.InDependency {
		l.cut(interp.Cut{Pos: r.body.Site.Pos, Bound: log.Hit[0]})
	}
	return len(log.Hit) > 0
}

func (l *Links) add(r *record) {
	l.known[r.ID] = true
	s := l.slotNamed(r.Slot.Slot())
	s.has |= contentsOf(r.Kind)
	switch r.Kind {
	case summary.Puts:
		s.puts = append(s.puts, r)
		if r.local {
			s.lastOrder = max(s.lastOrder, r.body.Order)
		}
	case summary.Calls:
		s.calls = append(s.calls, r)
	case summary.Drains:
		i, known := s.byEffect[r.Effect]
		if !known {
			i, s.drains = len(s.drains), append(s.drains, nil)
			s.byEffect[r.Effect] = i
		}
		at, _ := slices.BinarySearchFunc(s.drains[i], r.Distance+1, func(other *record, distance int) int { return other.Distance - distance })
		s.drains[i] = slices.Insert(slices.Clone(s.drains[i]), at, r)
	}
}

func (l *Links) slotNamed(name slotpath.Path) *slot {
	if l.slots[name] == nil {
		l.slots[name] = &slot{name: name, byEffect: map[string]int{}}
	}
	return l.slots[name]
}

func hash(texts ...string) string {
	h := fnv.New64a()
	for _, text := range texts {
		h.Write([]byte(text))
		h.Write([]byte{0})
	}
	return strconv.FormatUint(h.Sum64(), 36)
}

// decoded returns a record's body, or nil if it has none that could matter.
func (l *Links) decoded(r *record) *summary.Record {
	if r.body == nil {
		r.body = new(summary.Record)
		if r.Body > 0 {
			*r.body = r.bodies(r.Body)
		}
		r.body.Header = r.Header
	}
	if r.body.Content.Value == nil {
		return nil
	}
	return r.body
}
