package inspect

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unsafe"
)

// A cutter copies a value so that no public field leads round a cycle, and reports the cycles that the encoder would follow.
// It copies only what leads to a cycle. What closes one is replaced by a stub, and a field that the encoder skips by zero.
type cutter struct {
	loops   *loopJudge
	speller *speller
	shapes  shapes
	path    path
	visits  map[reference]*visit
	// checked is how many steps of the path the encoder is known to take.
	checked int
	// stale says that the walk went into a field that has turned out to be skipped, and must start again.
	stale bool

	parts   []Part
	closers map[reference]bool
	tooDeep bool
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
	types := shapes{}
	loops := newLoopJudge(s.judge, types)
	for {
		c := &cutter{loops: loops, speller: s.speller, shapes: types, visits: map[reference]*visit{}, closers: map[reference]bool{}}
		result := c.walk(s.root)
		if c.stale {
			continue
		}
		if result.replacement.IsValid() {
			root.value = result.replacement
		}
		s.parts, s.closers, s.tooDeep = c.parts, c.closers, c.tooDeep
		return root
	}
}

func (c *cutter) walk(v reflect.Value) cut {
	if c.stale || !c.shapes.mayLoop(v) {
		return cut{}
	}
	ref, ok := referenceOf(v)
	if !ok {
		return c.walkChildren(v)
	}
	earlier := c.visits[ref]
	switch {
	case earlier == nil && len(c.path) >= maxCycleDepth:
		c.tooDeep = true
		return cut{replacement: c.shapes.stub(v)}
	case earlier == nil:
		current := &visit{depth: len(c.path)}
		c.visits[ref] = current
		current.cut = c.walkChildren(v)
		current.done = true
		return current.cut
	case !earlier.done:
		return c.closeCycle(v, earlier.depth)
	case earlier.hasCycle:
		// Its cycles have been reported. To keep every way to them could make the copy exponentially large to an encoder.
		return cut{c.shapes.stub(v), true}
	}
	return earlier.cut
}

// closeCycle handles a reference that is also at the given depth of the path.
func (c *cutter) closeCycle(v reflect.Value, depth int) cut {
	if c.loops.findsSkipped(c.path, c.checked, depth) {
		c.stale = true
		return cut{}
	}
	c.checked = len(c.path)
	stub := c.shapes.stub(v)
	if !c.loops.goesRound(c.path, depth) {
		return cut{replacement: stub}
	}
	start := c.speller.steps(c.path[:depth])
	c.parts = append(c.parts, c.speller.part(c.path, fmt.Errorf("%w: it leads back to %s", ErrCycle, strings.Join(start, ""))))
	ref, _ := referenceOf(stub)
	c.closers[ref] = true
	return cut{stub, true}
}

func (c *cutter) walkChild(to step, child reflect.Value) cut {
	c.path = append(c.path, to)
	var result cut
	if c.loops.isSkipped(c.path) {
		result.replacement = reflect.Zero(child.Type())
	} else {
		result = c.walk(child)
	}
	c.path = c.path[:len(c.path)-1]
	c.checked = min(c.checked, len(c.path))
	return result
}

func (c *cutter) walkChildren(v reflect.Value) cut {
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
		if !c.shapes.mayLoop(child(v, i)) {
			return
		}
		below := c.walkChild(step{from: v, index: i}, child(v, i))
		if below.replacement.IsValid() {
			result.absorb(v, below)
			child(result.replacement, i).Set(below.replacement)
		}
	}
	if v.Kind() == reflect.Struct {
		for _, i := range c.shapes.of(v.Type()).loopFields {
			walk(i, field)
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
			entries = append(entries, entry{it.Key(), it.Value()})
		}
	}
	slices.SortFunc(entries, compareEntries)

	var result cut
	for i := range entries {
		e := &entries[i]
		// The key is cut first, since each trial of the value puts it before the encoder.
		if below := c.walkKey(m, e.key); below.replacement.IsValid() {
			e.key = below.replacement
			result.absorb(m, below)
		}
		if below := c.walkChild(step{from: m, key: e.key}, e.value); below.replacement.IsValid() {
			e.value = below.replacement
			result.absorb(m, below)
		}
	}
	if !result.replacement.IsValid() {
		return result
	}
	for it := m.MapRange(); it.Next(); {
		if !mayLoop(it) {
			entries = append(entries, entry{it.Key(), it.Value()})
		}
	}
	for _, e := range entries {
		result.replacement.SetMapIndex(e.key, e.value)
	}
	return result
}

func (c *cutter) keyMayLoop(key reflect.Value) bool {
	return c.shapes.mayLoop(key) && c.loops.entersKeys()
}

func (c *cutter) walkKey(m, key reflect.Value) cut {
	if !c.keyMayLoop(key) {
		return cut{}
	}
	return c.walkChild(step{from: m, key: key, toKey: true}, key)
}

// absorb notes that a child of v is replaced, so that v needs a copy. That of a map starts empty.
func (c *cut) absorb(v reflect.Value, child cut) {
	c.hasCycle = c.hasCycle || child.hasCycle
	switch {
	case c.replacement.IsValid():
	case v.Kind() == reflect.Map:
		c.replacement = empty(v.Type())
	case v.Kind() == reflect.Slice:
		c.replacement = reflect.AppendSlice(empty(v.Type()), v)
	default:
		c.replacement = clone(v)
	}
}
