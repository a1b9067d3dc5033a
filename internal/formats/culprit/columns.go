package culprit

// A Column is a part of a value that a database's library gives to an encoder or a decoder.
type Column struct {
	Query
	Path Path
}

// Columns returns the parts at which the codecs of a database hand over to another.
func (g Graph) Columns(prefix Path) (columns []Column) {
	if prefix.Root == nil {
		prefix.Root = g.root.Type
	}
	seen := map[*node]bool{}
	for queue := []*trail{{node: g.root}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if !at.node.Codec.Columns {
			columns = append(columns, Column{Query(at.node.nodeKey), at.path(prefix)})
			continue
		}
		for i := range at.node.links {
			if next := &at.node.links[i]; !seen[next.to] {
				seen[next.to] = true
				queue = append(queue, &trail{at, next, next.to})
			}
		}
	}
	return columns
}
