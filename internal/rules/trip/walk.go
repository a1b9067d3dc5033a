package trip

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// A walked is a type whose parts have all been visited for one purpose.
type walked struct {
	inFormat
	reads   bool
	purpose string
}

// A visitor is shown a type that a format comes to. shows says whether the format has a field of it, which an outer struct may hide.
// It reports whether it has found anything there.
type visitor func(t types.Type, way *trail, shows func(*types.Var) bool) bool

// walk visits each type that a format writes or reads in a root, by the shortest path. It skips those in which earlier walks found nothing.
func (c *checker) walk(root walked, visit visitor) {
	queue, seen, found := []*trail{trailFrom(root.t)}, map[types.Type]bool{}, false
	for ; len(queue) > 0 && !bound.WalkedTypes.Past(len(seen)); queue = queue[1:] {
		way, key := queue[0], root
		key.t = types.Unalias(shape.Pointee(culprit.Path{Root: way.last.Type}.Pointee()))
		if seen[key.t] || c.sound[key] || c.endsWalk(key.t) {
			continue
		}
		seen[key.t] = true
		found = visit(key.t, way, func(*types.Var) bool { return true }) || found
		readsItself := root.reads && root.format.Unmarshaler(key.t) != nil
		if readsItself || !root.reads && root.format.Marshaler(key.t) != nil {
			continue // the calls in that method are ends of their own
		}
		if container, ok := key.t.Underlying().(interface{ Elem() types.Type }); ok && way.depth < bound.ShownSteps {
			queue = append(queue, way.then(culprit.Step{Kind: codec.Element, Type: container.Elem()}))
		}
		if m, ok := key.t.Underlying().(*types.Map); ok && root.format == codec.JSONFormat && isKeyAsText(m.Key()) {
			queue = append(queue, way.then(culprit.Step{Kind: codec.Key, Type: m.Key()}))
		}
		members := c.membersOf(key.t, root.format)
		found = visitEmbedded(members, way, visit) || found
		for _, m := range members {
			isPlain := shape.Is[*types.Basic](m.Field().Type()) && shape.Named(m.Field().Type()) == nil
			if !isPlain && !slices.ContainsFunc(m.Fields, c.isIgnored) {
				queue = append(queue, way.through(m.Fields))
			}
		}
	}
	for t := range seen {
		root.t = t
		c.sound[root] = !found
	}
}

// isKeyAsText reports whether JSON writes a map's keys by a method, and has no method to read them as numbers again.
func isKeyAsText(key types.Type) bool {
	writes := codec.JSONFormat.Marshaler(key)
	if writes == nil || writes.Name() != "MarshalText" {
		return false
	}
	return shape.IsBasic(key, types.IsInteger) && codec.JSONFormat.Unmarshaler(key) == nil
}

func (c *checker) endsWalk(t types.Type) bool {
	named, ok := t.(*types.Named)
	if !ok {
		return false
	}
	return shape.InStandard(named.Obj()) || c.Catalog.Ignored(named.Obj()) || c.Catalog.Models.Modelled(named.Obj().Pkg())
}

// visitEmbedded visits the structs whose fields are promoted to members.
func visitEmbedded(members []codec.Member, way *trail, visit visitor) (found bool) {
	var visited []*types.Var
	shows := func(field *types.Var) bool {
		return slices.ContainsFunc(members, func(m codec.Member) bool { return m.Field() == field })
	}
	for _, m := range members {
		for i, embedded := range m.Fields[:len(m.Fields)-1] {
			if !slices.Contains(visited, embedded) {
				visited = append(visited, embedded)
				found = visit(types.Unalias(shape.Pointee(embedded.Type())), way.through(m.Fields[:i+1]), shows) || found
			}
		}
	}
	return found
}
