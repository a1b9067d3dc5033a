package inspect

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unsafe"
)

// A cutter copies a value so that nothing that the encoder reads leads round a cycle, and reports the cycles.
// It copies only what leads to a cycle, and replaces what closes one by a stub.
type cutter struct {
	sight   *sight
	speller *speller
	shapes  shapes
	path    path
	visits  map[reference]*visit

	parts   []Part
	closers map[reference]bool
	gaveUp  bool
}

// A reference identifies a pointer, map or slice.
type reference struct {
	address unsafe.Pointer
	length  int
	typ     reflect.Type
}

// A visit records the walk below a reference.
type visit struct {
	depth int // the length of its path
	done  bool
	cut
}

// A cut is the outcome of the walk below a value.
type cut struct {
	// replacement is not valid if the value can stay.
	replacement reflect.Value
	hasCycle    bool
	// lost says that the value needs a replacement and is pinned, so the pointer or slice around it must go.
	lost bool
}

func referenceOf(v reflect.Value) (reference, bool) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Map:
		return reference{v.UnsafePointer(), 0, v.Type()}, true
	case reflect.Slice:
		return reference{v.UnsafePointer(), v.Len(), v.Type()}, true
	}
	return reference{}, false
}

func isCycle(err error) bool { return errors.Is(err, ErrCycle) }

// cutCycles reports the cycles of the value, and returns a root without any.
func (s *search) cutCycles() spot {
	root := spot{value: s.root, place: plain}
	if !s.root.IsValid() {
		return root
	}
	c := &cutter{sight: s.sight, speller: s.speller, shapes: shapes{}, visits: map[reference]*visit{}, closers: map[reference]bool{}}
	if result := c.walk(s.root); result.replacement.IsValid() {
		root.value = result.replacement
	}
	s.parts, s.closers, s.gaveUp = c.parts, c.closers, c.gaveUp
	return root
}

func (c *cutter) walk(v reflect.Value) cut {
	at := c.sight.seatAt(c.path)
	if c.sight.traitsOf(v.Type(), at).opaque || !c.shapes.mayLoop(v) {
		return cut{}
	}
	ref, ok := referenceOf(v)
	if !ok {
		return c.walkChildren(v, at)
	}
	earlier := c.visits[ref]
	switch {
	case earlier == nil && len(c.path) >= maxCycleDepth:
		c.gaveUp = true
		return cut{replacement: c.stub(v, at)}
	case earlier == nil:
		current := &visit{depth: len(c.path)}
		c.visits[ref] = current
		current.cut = c.walkChildren(v, at)
		if current.lost {
			c.gaveUp = true
			current.cut = cut{replacement: c.closer(v, at), hasCycle: current.hasCycle}
		}
		current.done = true
		return current.cut
	case !earlier.done:
		start := strings.Join(c.speller.steps(c.path[:earlier.depth]), "")
		c.parts = append(c.parts, c.speller.part(c.path, fmt.Errorf("%w: it leads back to %s", ErrCycle, start)))
		return cut{replacement: c.closer(v, at), hasCycle: true}
	case earlier.hasCycle:
		// Its cycles have been reported. To keep every way to them could make the copy exponentially large to an encoder.
		return cut{replacement: c.closer(v, at), hasCycle: true}
	}
	return earlier.cut
}

// stub returns a new pointer, map or slice like v that leads to no cycle.
// It is nil only if it must be, since some encoders fail on a nil.
func (c *cutter) stub(v reflect.Value, at seat) reflect.Value {
	switch {
	case v.Kind() == reflect.Map:
		return empty(v.Type())
	case v.Kind() == reflect.Slice:
		return reflect.MakeSlice(v.Type(), 0, 1) // the room gives it an address of its own
	case c.sight.traitsOf(v.Type().Elem(), at.pointee()).pinned:
		return reflect.Zero(v.Type())
	}
	return step{from: v}.around(c.sight.blank(v.Elem(), at.pointee()))
}

// closer returns a stub that the search will not blame.
func (c *cutter) closer(v reflect.Value, at seat) reflect.Value {
	stub := c.stub(v, at)
	ref, _ := referenceOf(stub)
	c.closers[ref] = true
	return stub
}

func (c *cutter) walkChild(to step, child reflect.Value) cut {
	c.path = append(c.path, to)
	result := c.walk(child)
	c.path = c.path[:len(c.path)-1]
	return result
}

func (c *cutter) walkChildren(v reflect.Value, at seat) cut {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		to := step{from: v}
		result := c.walkChild(to, v.Elem())
		if result.replacement.IsValid() {
			result.replacement = to.around(result.replacement)
		}
		return result
	case reflect.Map:
		return c.walkEntries(v)
	}
	var result cut
	walk := func(i int, child func(reflect.Value, int) reflect.Value) {
		below := c.walkChild(step{from: v, index: i}, child(v, i))
		if !below.replacement.IsValid() && !below.lost {
			return
		}
		if c.absorb(&result, v, at, below); !result.lost {
			child(result.replacement, i).Set(below.replacement)
		}
	}
	if v.Kind() == reflect.Struct {
		fields := c.sight.viewOf(v.Type(), at)
		for _, i := range c.shapes.of(v.Type()).loopFields {
			if fields.read[i] {
				walk(i, field)
			}
		}
		return result
	}
	for i := range v.Len() {
		walk(i, reflect.Value.Index)
	}
	return result
}

func (c *cutter) walkEntries(m reflect.Value) cut {
	// Most entries are plain, and need not be copied out or sorted.
	key, value := reflect.New(m.Type().Key()).Elem(), reflect.New(m.Type().Elem()).Elem()
	mayLoop := func(it *reflect.MapIter) bool {
		key.SetIterKey(it)
		value.SetIterValue(it)
		return c.keyMayLoop(key) || c.shapes.mayLoop(value)
	}
	var entries []entry
	for it := m.MapRange(); it.Next(); {
		if mayLoop(it) {
			entries = append(entries, c.sight.entryAt(it))
		}
	}
	slices.SortFunc(entries, compareEntries)

	var result cut
	for i := range entries {
		e := &entries[i]
		if below := c.walkKey(m, e.key); below.replacement.IsValid() {
			e.key = below.replacement
			c.absorb(&result, m, seat{}, below)
		}
		if below := c.walkChild(step{from: m, key: e.key}, e.value); below.replacement.IsValid() {
			e.value = below.replacement
			c.absorb(&result, m, seat{}, below)
		}
	}
	if !result.replacement.IsValid() {
		return result
	}
	for it := m.MapRange(); it.Next(); {
		if !mayLoop(it) {
			entries = append(entries, c.sight.entryAt(it))
		}
	}
	for _, e := range entries {
		result.replacement.SetMapIndex(e.key, e.value)
	}
	return result
}

func (c *cutter) keyMayLoop(key reflect.Value) bool {
	return c.shapes.mayLoop(key) && c.sight.entersKeys()
}

func (c *cutter) walkKey(m, key reflect.Value) cut {
	if !c.keyMayLoop(key) {
		return cut{}
	}
	return c.walkChild(step{from: m, key: key, toKey: true}, key)
}

// absorb notes in the cut of v that a child is replaced, so that v needs a copy. That of a map starts empty.
func (c *cutter) absorb(into *cut, v reflect.Value, at seat, child cut) {
	into.hasCycle = into.hasCycle || child.hasCycle
	element := seat{held: addressable}
	switch {
	case into.replacement.IsValid():
	case v.Kind() == reflect.Map:
		into.replacement = empty(v.Type())
	case v.Kind() == reflect.Slice && c.sight.traitsOf(v.Type().Elem(), element).pinned, c.sight.traitsOf(v.Type(), at).pinned:
		into.lost = true
	case v.Kind() == reflect.Slice:
		into.replacement = reflect.MakeSlice(v.Type(), v.Len(), v.Len())
		for i := range v.Len() {
			c.sight.fill(into.replacement.Index(i), v.Index(i), element, true)
		}
	default:
		into.replacement = c.sight.copyOf(v, at)
	}
}
