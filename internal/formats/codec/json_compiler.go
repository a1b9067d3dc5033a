package codec

import "go/types"

// compiling is the mode of a part that may be absent, and counts only for what stops the compiler.
// A codec's own bits follow it.
const compiling = addressable << 1

// A compiler is a drop-in for encoding/json that compiles a type before it looks at a value.
// It looks at one type, and says whether its node's fault stops the compilation.
type compiler func(t types.Type, mode Mode) (node Node, stops bool)

// look makes an edge hold for a nil or empty value too, if a type below it stops the compilation.
func (c compiler) look(t types.Type, mode Mode) Node {
	node, stops := c(t, mode&^compiling)
	if !mode.has(compiling) {
		for i, e := range node.Edges {
			if (e.IfSet || len(e.Fields) > 1) && c.stopsBelow(e, new(lookahead)) {
				node.Edges[i] = compiled(e)
			}
		}
		return node
	}
	if stops {
		return Node{Fault: node.Fault}
	}
	var edges []Edge
	for _, e := range node.Edges {
		if isCompiled(e) {
			edges = append(edges, compiled(e))
		}
	}
	return Node{Edges: edges}
}

func (c compiler) stopsBelow(e Edge, read *lookahead) bool {
	switch {
	case !isCompiled(e), isTypeParam(e.Type): // the compiler does not see it, or we do not
		return false
	case is[*types.Basic](e.Type) && !isUnrepresentable(e.Type): // a plain scalar costs no lookahead
		return false
	case read.spent():
		return false
	}
	node, stops := c(types.Unalias(e.Type), e.Mode)
	for i := 0; i < len(node.Edges) && !stops; i++ {
		stops = c.stopsBelow(node.Edges[i], read)
	}
	return stops
}

// isCompiled reports whether the compiler follows an edge. It knows no dynamic type, and judges a key with its map.
func isCompiled(e Edge) bool { return e.Step != Content && e.Step != Key && e.Fault.Verdict == Fine }

// compiled returns the edge as the compiler follows it, whatever the value.
func compiled(e Edge) Edge {
	e.Mode, e.IfSet, e.Static = e.Mode|compiling, false, true
	return e
}

func rejectsMap(t types.Type, node Node) bool {
	return is[*types.Map](t) && node.Fault.Verdict == Fails
}
