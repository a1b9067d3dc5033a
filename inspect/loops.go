package inspect

import (
	"bytes"
	"reflect"
	"slices"
	"strconv"
	"sync"
)

const (
	// probeDepth is how many steps of a cycle are put into a field to see whether it shows in the output.
	probeDepth = 8
	// maxUnrolled is the longest path that is unrolled. The encoder is taken to go round a longer one if it skips no field of it.
	maxUnrolled = 100
)

// A loopJudge learns whether the encoder would follow a cycle, by trying finite pieces of it.
type loopJudge struct {
	judge  *judge
	shapes shapes
	// skipped holds the verdict on each link that was tried.
	skipped    map[link]bool
	anySkipped bool
	followed   map[loopKind]bool
	// entersKeys reports whether the encoder may write what a map's key points to, as gob does and JSON does not.
	entersKeys func() bool
}

// A link is a field that holds a pointer, slice, map or interface.
// It is given from the outermost struct that contains or embeds it, where a tag or another field may hide it.
type link struct {
	owner   reflect.Type
	indexes string
}

// A loopKind stands for the cycles that one link closes with one type. They share a verdict.
type loopKind struct {
	closer link
	target reflect.Type
}

func newLoopJudge(j *judge, s shapes) *loopJudge {
	entersKeys := sync.OnceValue(func() bool {
		pointerKeyed := map[*namedType]int32{{harmless}: harmless}
		return !j.canMove() || !j.fails(j.moved(plain(reflect.ValueOf(pointerKeyed)), false))
	})
	return &loopJudge{judge: j, shapes: s, skipped: map[link]bool{}, followed: map[loopKind]bool{}, entersKeys: entersKeys}
}

// isInline reports whether step i stays within one struct: it goes into a struct or array that is held by value, or through an embedded pointer.
func (p path) isInline(i int) bool {
	switch from := p[i].from; from.Kind() {
	case reflect.Struct:
		f := from.Type().Field(p[i].index)
		return f.Type.Kind() == reflect.Struct || f.Type.Kind() == reflect.Array || f.Anonymous && pointee(f.Type).Kind() == reflect.Struct
	case reflect.Array:
		return p[i].target().Kind() == reflect.Struct
	case reflect.Pointer:
		return i > 0 && p[i-1].from.Kind() == reflect.Struct && p.isInline(i-1)
	}
	return false
}

// lastLink returns the link that the path ends in, if it does, and the index of the step from its owner.
func (p path) lastLink() (_ link, start int, ok bool) {
	start = len(p) - 1
	if p[start].from.Kind() != reflect.Struct || p.isInline(start) {
		return link{}, 0, false
	}
	indexes := strconv.Itoa(p[start].index)
	for start > 0 && len(p)-start < maxUnrolled && p.isInline(start-1) {
		start--
		if p[start].from.Kind() == reflect.Struct {
			indexes += " " + strconv.Itoa(p[start].index)
		}
	}
	return link{p[start].from.Type(), indexes}, start, true
}

// isSkipped reports whether the path ends in a link that the encoder is known to skip.
func (l *loopJudge) isSkipped(p path) bool {
	if !l.anySkipped {
		return false
	}
	last, _, ok := p.lastLink()
	return ok && l.skipped[last]
}

// findsSkipped tries the new links of a path from the step first on, and reports whether the encoder skips one.
// The path ends in a cycle that starts at the step loopStart.
func (l *loopJudge) findsSkipped(p path, first, loopStart int) bool {
	for end := first + 1; end <= len(p); end++ {
		last, start, ok := p[:end].lastLink()
		if _, tried := l.skipped[last]; !ok || tried {
			continue
		}
		var onward path
		for i := end; len(onward) < probeDepth; i++ {
			if i == len(p) {
				i = loopStart
			}
			onward = append(onward, p[i])
		}
		l.skipped[last] = l.skips(p[:end], start, onward.around(reflect.Zero(onward[probeDepth-1].target())))
		if l.skipped[last] {
			l.anySkipped = true
			return true
		}
	}
	return false
}

// skips reports whether the output stays the same when the link at the end of a path is given some content.
func (l *loopJudge) skips(p path, start int, content reflect.Value) bool {
	with := l.rootFor(p, start, p[start:].around(content))
	without := l.rootFor(p, start, p[start:].around(reflect.Zero(content.Type())))
	if !l.judge.fails(without) || !l.judge.canMove() {
		return l.writesTheSame(with, without)
	}
	// Another field is in the way, so each field down to the link is tried alone in a twin.
	for i := start; i < len(p); i++ {
		if p[i].from.Kind() != reflect.Struct {
			continue
		}
		owner := p[i].from.Type()
		alone := member{StructField: owner.Field(p[i].index), value: p[i+1:].around(content)}
		if alone.IsExported() && l.writesTheSame(
			l.judge.moved(twinOf(owner, withFiller([]member{alone}, "")), false),
			l.judge.moved(twinOf(owner, withFiller(nil, "")), false),
		) {
			return true
		}
	}
	return false
}

// rootFor returns a root that holds v for the value that the step start leaves. If it can, it leaves out the steps before.
func (l *loopJudge) rootFor(p path, start int, v reflect.Value) candidate {
	if l.judge.canMove() {
		return l.judge.moved(plain(v), p[:start].addressable())
	}
	return plain(p[:start].around(v))
}

func (l *loopJudge) writesTheSame(a, b candidate) bool {
	first, second, ok := l.judge.outputs(a, b)
	return ok && bytes.Equal(first, second)
}

// goesRound reports whether the encoder would follow without end the cycle that starts at the step loopStart.
// It does not if a marshaler on the way writes only the name of its parent, say.
func (l *loopJudge) goesRound(p path, loopStart int) bool {
	kind := loopKind{target: p[loopStart].from.Type()}
	for end := len(p); end > loopStart && kind.closer.owner == nil; end-- {
		kind.closer, _, _ = p[:end].lastLink()
	}
	if _, tried := l.followed[kind]; !tried {
		l.followed[kind] = len(p) > maxUnrolled || l.grows(p, loopStart)
	}
	return l.followed[kind]
}

// grows reports whether the output gets longer with each round of a cycle that is unrolled.
// It says yes if the encoder accepts no unrolled form, since it then has at least looked at it.
func (l *loopJudge) grows(p path, loopStart int) bool {
	// A cycle of only pointers and interfaces adds nothing to an output, however often it is unrolled.
	isBare := !slices.ContainsFunc(p[loopStart:], step.isVisible)
	// A marshaler may need the fields beside the cycle, or fail on one of them.
	for _, around := range []func(path, reflect.Value) reflect.Value{l.aroundWithSiblings, path.around} {
		loop := p[loopStart:]
		twice := around(loop, around(loop, l.shapes.stub(loop[0].from)))
		thrice := around(loop, twice)
		shorter, longer, ok := l.judge.outputs(plain(around(p[:loopStart], twice)), plain(around(p[:loopStart], thrice)))
		if !ok {
			shorter, longer, ok = l.judge.outputs(l.rootFor(p, loopStart, twice), l.rootFor(p, loopStart, thrice))
		}
		if ok {
			return isBare || len(longer) > len(shorter)
		}
	}
	return true
}

// aroundWithSiblings is like p.around, but keeps those fields of each struct that lead to no cycle.
func (l *loopJudge) aroundWithSiblings(p path, v reflect.Value) reflect.Value {
	for i := len(p) - 1; i >= 0; i-- {
		if p[i].from.Kind() != reflect.Struct {
			v = p[i].around(v)
			continue
		}
		outer := l.shapes.withoutLoops(p[i].from)
		field(outer, p[i].index).Set(v)
		v = outer
	}
	return v
}
