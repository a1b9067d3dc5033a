package codec

import (
	"go/types"
	"reflect"
	"slices"
)

// structNode is the node of a struct whose given fields are written, each in that mode.
// It adds what all encoders have in common: faulty declarations, machinery that is
// passed over, and the verdict on a struct that gives the encoder nothing to write.
func (e encoder) structNode(t types.Type, l layout, fields []field, mode Mode) Node {
	var node Node
	for _, f := range l.faulty {
		node.Edges = append(node.Edges, f.declarationEdge(f.fault))
	}
	if len(l.written) == 0 && len(l.faulty) == 0 && !l.skips {
		node.Fault = e.opaque(t, l)
		if node.Fault.Verdict != Fine && node.Fault.When == Always {
			return node
		}
	}
	node.Edges = slices.Grow(node.Edges, len(fields))
	for _, f := range fields {
		if f.fault.Verdict == Fine {
			node.Edges = append(node.Edges, f.edge(mode))
		}
	}
	node.Edges = append(node.Edges, e.passedOver(l)...)
	return node
}

// appendOnce appends an edge unless the last one ends at the same field.
func appendOnce(edges []Edge, edge Edge) []Edge {
	if n := len(edges); n > 0 && slices.Equal(edges[n-1].Fields, edge.Fields) {
		return edges
	}
	return append(edges, edge)
}

// dropped returns an edge with that loss for each of the fields that has something to lose.
func dropped(fields []field, loss Fault) []Edge {
	var edges []Edge
	for _, f := range fields {
		if holdsNothing(f.typ()) {
			continue
		}
		fault := loss.unlessNil(f.typ()).orMachinery(f.typ())
		if fault.Kind == Machinery {
			fault.Embedded = nil // to mend the embedding would not mend this one
		}
		edges = append(edges, f.faultEdge(fault))
	}
	return edges
}

// dominantNode is the node of a struct for an encoder that drops the fields that tie for a name.
func (e encoder) dominantNode(t types.Type, l layout, mode Mode) Node {
	winners, tied := dominant(l.written)
	node := e.structNode(t, l, winners, mode)
	if len(tied) > 0 {
		node.Edges = append(node.Edges, dropped(tied, e.loses("drops fields that share a name at one depth").of(NameClash))...)
	}
	return node
}

// passedOver returns the edges that -strict shows: machinery in unexported and embedded fields.
func (e encoder) passedOver(l layout) []Edge {
	var edges []Edge
	add := func(f field, does string) {
		inMachinery := slices.ContainsFunc(f.path[:len(f.path)-1], func(v *types.Var) bool { return IsMachinery(v.Type()) })
		if !inMachinery && f.variable().Name() != "_" {
			edges = append(edges, f.faultEdge(e.loses(does).when(IfStrict)))
		}
	}
	for _, f := range l.private {
		if IsMachinery(f.typ()) {
			add(f, "passes over an unexported field")
		}
	}
	for _, f := range l.inlined {
		if st, ok := as[*types.Struct](derefAll(f.typ())); ok && IsMachinery(f.typ()) && !exportsField(st) {
			add(f, "finds nothing to write in this embedded field")
		}
	}
	return edges
}

// handOver is the node of a type whose marshaler or unmarshaler takes it over.
// If the method is promoted, it never sees the fields around its own receiver.
func (e encoder) handOver(t types.Type, b binding) Node {
	node := Node{Calls: b.fn}
	t = deref(t)
	if len(b.via) == 0 || !is[*types.Struct](t) {
		return node
	}
	way := make([]*types.Var, len(b.via))
	onWay := make(map[*types.Var]bool, len(way))
	for inner, i := t, 0; i < len(way); i++ {
		st, _ := as[*types.Struct](inner)
		way[i] = st.Field(b.via[i])
		onWay[way[i]] = true
		inner = deref(way[i].Type())
	}
	receiver := way[len(way)-1]
	l := flatten(t, func(v *types.Var, tag reflect.StructTag) field {
		switch {
		case v == receiver || e.tagOf(tag) == "-":
			return field{role: skipped}
		case onWay[v]:
			return field{role: inlined}
		}
		return e.promotedField(v, tag)
	})
	winners, tied := dominant(l.written)
	loss := e.loses("calls the " + b.fn.Name() + " of the embedded " + receiver.Name() + " for the whole struct").of(Eclipsed)
	loss.Embedded = way
	node.Edges = dropped(append(winners, tied...), loss)
	for i, v := range way {
		// A method on the pointer may well take a nil receiver.
		takesNil := v == receiver && hasPointerReceiver(b.fn)
		if is[*types.Interface](v.Type()) || is[*types.Pointer](v.Type()) && !takesNil {
			fault := e.fails("calls " + b.fn.Name() + " through it while it is nil").when(IfNil)
			node.Edges = append(node.Edges, field{path: way[:i+1]}.faultEdge(fault))
		}
	}
	return node
}

func hasPointerReceiver(fn *types.Func) bool {
	recv := fn.Signature().Recv()
	return recv != nil && is[*types.Pointer](recv.Type())
}

// promotedField is Go's own rule: it lists the exported fields that a selector can reach.
func (e encoder) promotedField(v *types.Var, tag reflect.StructTag) field {
	switch {
	case e.tagOf(tag) == "-" || v.Name() == xmlNameField:
		return field{role: skipped}
	case embedsStruct(v):
		return field{role: inlined}
	}
	return exportedField(v, tag)
}

// exportedField is the rule of an encoder that has no tags and inlines nothing.
func exportedField(v *types.Var, _ reflect.StructTag) field {
	if !v.Exported() {
		return field{role: private}
	}
	return field{name: v.Name()}
}

// unpromoted returns the losses of an encoder that passes over an embedded struct
// with an unexported name: the exported fields that Go promotes from it.
func (e encoder) unpromoted(t types.Type, l layout) []Edge {
	passed := map[*types.Var]bool{}
	for _, f := range l.private {
		if v := f.variable(); embedsStruct(v) {
			passed[v] = true
		}
	}
	if len(passed) == 0 {
		return nil
	}
	tagInlines := map[*types.Var]bool{}
	for _, f := range l.inlined {
		tagInlines[f.variable()] = true
	}
	winners, tied := dominant(flatten(t, func(v *types.Var, tag reflect.StructTag) field {
		if tagInlines[v] {
			return field{role: inlined}
		}
		return e.promotedField(v, tag)
	}).written)
	var edges []Edge
	for _, f := range append(winners, tied...) {
		if i := slices.IndexFunc(f.path, func(v *types.Var) bool { return passed[v] }); i >= 0 {
			loss := e.loses("passes over an embedded struct whose name is unexported")
			loss.Embedded = f.path[:i+1]
			edges = append(edges, dropped([]field{f}, loss)...)
		}
	}
	return edges
}

// inlineMaps takes the maps tagged inline out of the layout and returns their edges. An encoder
// of this family allows one in a struct, and forgets it when that struct is inlined in another.
func (e encoder) inlineMaps(l *layout) []Edge {
	isInline := func(f field) bool { return f.name == "" && is[*types.Map](f.typ()) }
	first := map[*types.Var]*types.Var{}
	l.reject(e.fails("allows one inline map in a struct"), func(f field) bool {
		if isInline(f) && first[f.parent()] == nil {
			first[f.parent()] = f.variable()
		}
		return isInline(f) && first[f.parent()] != f.variable()
	})
	var edges []Edge
	kept := l.written[:0]
	for _, f := range l.written {
		if isInline(f) && f.parent() != nil {
			edges = append(edges, dropped([]field{f}, e.loses("leaves out the inline map of an inlined struct"))...)
		} else {
			kept = append(kept, f)
		}
	}
	l.written = kept
	return edges
}
