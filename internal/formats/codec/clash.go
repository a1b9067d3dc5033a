package codec

import (
	"go/types"
	"slices"
)

// dominant applies Go's rule for promoted names to fields listed shallowest first: the
// shallowest wins, and among those a tagged one. It returns the winners, and the fields
// that tie for a name, in the order of their declarations at each depth.
func dominant(fields []field) (winners, tied []field) {
	type rank struct {
		depth, count int
		tagged       bool
	}
	best := make(map[string]rank, len(fields))
	for _, f := range fields {
		r, ok := best[f.name]
		switch {
		case !ok, // the first of its name
			len(f.path) == r.depth && f.tagged && !r.tagged: // a tag wins at one depth
			best[f.name] = rank{len(f.path), 1, f.tagged}
		case len(f.path) == r.depth && f.tagged == r.tagged:
			r.count++
			best[f.name] = r
		}
	}
	if len(best) == len(fields) {
		return slices.Clip(fields), nil
	}
	for _, f := range fields {
		switch r := best[f.name]; {
		case len(f.path) != r.depth || f.tagged != r.tagged:
		case r.count == 1:
			winners = append(winners, f)
		default:
			tied = append(tied, f)
		}
	}
	return winners, tied
}

// firstOfEachName keeps the shallowest field of each name in the struct t, and of those the first. lost holds the others of that depth.
func firstOfEachName(t types.Type, fields []field) (kept, lost []field) {
	kept, tied := dominant(fields)
	_, groups := namesakes(tied)
	for _, group := range groups {
		sortByDeclaration(t, group)
		kept, lost = append(kept, group[0]), append(lost, group[1:]...)
	}
	return kept, lost
}

// namesakes splits fields into those with a name of their own and the groups that share one.
func namesakes(fields []field) (unique []field, groups [][]field) {
	uses := make(map[string]int, len(fields))
	for _, f := range fields {
		uses[f.name]++
	}
	groupOf := map[string]int{}
	for _, f := range fields {
		if uses[f.name] == 1 {
			unique = append(unique, f)
			continue
		}
		if _, ok := groupOf[f.name]; !ok {
			groupOf[f.name] = len(groups)
			groups = append(groups, nil)
		}
		groups[groupOf[f.name]] = append(groups[groupOf[f.name]], f)
	}
	return unique, groups
}

// sortByDeclaration puts fields of the struct t in the order of a depth-first reading.
func sortByDeclaration(t types.Type, fields []field) {
	slices.SortFunc(fields, func(a, b field) int {
		parent := t
		for i := range min(len(a.path), len(b.path)) {
			if a.path[i] != b.path[i] {
				st, _ := as[*types.Struct](derefAll(parent))
				return fieldIndex(st, a.path[i]) - fieldIndex(st, b.path[i])
			}
			parent = a.path[i].Type()
		}
		return 0
	})
}

func fieldIndex(st *types.Struct, v *types.Var) int {
	for i := range st.NumFields() {
		if st.Field(i) == v {
			return i
		}
	}
	return -1
}

// reject marks the written fields that the test picks as faulty.
func (l *layout) reject(fault Fault, picks func(field) bool) {
	l.written = slices.DeleteFunc(l.written, func(f field) bool {
		if f.fault.Verdict != Fine || !picks(f) {
			return false
		}
		f.fault = fault
		l.faulty = append(l.faulty, f)
		return true
	})
}

// rejectTwins marks the fields that share a name within one declaration.
func (e encoder) rejectTwins(l *layout) {
	type member struct {
		parent *types.Var
		name   string
	}
	first := make(map[member]*types.Var, len(l.written))
	twins := map[member]bool{}
	for _, f := range l.written {
		at := member{f.parent(), f.name}
		if v, ok := first[at]; !ok {
			first[at] = f.variable()
		} else if v != f.variable() {
			twins[at] = true
		}
	}
	l.reject(e.fails("rejects two fields of one name in a struct").of(NameClash), func(f field) bool { return twins[member{f.parent(), f.name}] })
}

// rejectCycles marks the fields by which a struct inlines itself, for an encoder that does not notice.
func (e encoder) rejectCycles(t types.Type, l *layout) {
	l.again = slices.DeleteFunc(l.again, func(f field) bool {
		inner := derefAll(f.typ())
		onPath := func(v *types.Var) bool { return types.Identical(derefAll(v.Type()), inner) }
		if !types.Identical(t, inner) && !slices.ContainsFunc(f.path[:len(f.path)-1], onPath) {
			return false
		}
		f.fault = e.fails("overflows the stack on a struct that inlines itself")
		l.faulty = append(l.faulty, f)
		return true
	})
}
