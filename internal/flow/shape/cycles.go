package shape

import "go/types"

// cycles finds the structs that lead back to themselves through pointers, slices and maps, by Tarjan's algorithm.
type cycles struct {
	// number is the order in which a struct was reached, and low the least number that it leads back to.
	number, low map[*types.Struct]int
	stack       []*types.Struct
	// inCycle has an entry for each struct whose component is finished.
	inCycle map[*types.Struct]bool
}

// IsGraph reports whether t is a struct that leads back to itself, as the nodes of a tree or the parts of a server do.
func (c *Cache) IsGraph(t types.Type) bool {
	s, ok := t.Underlying().(*types.Struct)
	if !ok {
		return false
	}
	if c.cycles.number == nil {
		c.cycles = cycles{number: map[*types.Struct]int{}, low: map[*types.Struct]int{}, inCycle: map[*types.Struct]bool{}}
	}
	if c.cycles.number[s] == 0 {
		c.cycles.visit(s)
	}
	return c.cycles.inCycle[s]
}

func (c *cycles) visit(s *types.Struct) {
	c.number[s] = len(c.number) + 1
	c.low[s] = c.number[s]
	base, toItself := len(c.stack), false
	c.stack = append(c.stack, s)
	for field := range s.Fields() {
		core := Core(field.Type())
		next, ok := core.Underlying().(*types.Struct)
		if !ok || IsStandard(core) {
			continue
		}
		if c.number[next] == 0 {
			c.visit(next)
		}
		if _, finished := c.inCycle[next]; !finished {
			c.low[s], toItself = min(c.low[s], c.low[next]), true
		}
	}
	if c.low[s] == c.number[s] {
		for _, member := range c.stack[base:] {
			c.inCycle[member] = toItself
		}
		c.stack = c.stack[:base]
	}
}
