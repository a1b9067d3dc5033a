package value

import "slices"

// A Renumbering gives loops other numbers. Each call of a function that ranges over its argument gets numbers of its own,
// so two Syms may differ in nothing else.
type Renumbering map[int]int

// RenumberingOf returns what turns one Sym into the other; ok is false if they differ in more than the numbers of their loops.
func RenumberingOf(from, to *Sym) (r Renumbering, ok bool) {
	if from == nil || to == nil {
		return nil, from == to
	}
	if from.depth != to.depth {
		return nil, false
	}
	for s, t := from, to; s != t; s, t = s.Parent, t.Parent {
		if s.Step == t.Step {
			continue
		}
		if !s.Step.isOfLoop() || s.Step.Kind != t.Step.Kind {
			return nil, false
		}
		if r == nil {
			r = Renumbering{}
		}
		// It is a swap, so that a loop which has the new number already stays another loop.
		r[s.Step.N], r[t.Step.N] = t.Step.N, s.Step.N
	}
	for old, next := range r {
		if r[next] != old {
			return nil, false
		}
	}
	return r, r.sym(from) == to
}

func (s Step) isOfLoop() bool { return s.Kind == Elem || s.Kind == Key }

// When returns w with its loops renumbered.
func (r Renumbering) When(w When) When {
	if len(r) == 0 {
		return w
	}
	w = slices.Clone(w)
	for i, c := range w {
		w[i] = &Cond{r.sym(c.Sym), c.In, c.Not}
	}
	slices.SortFunc(w, func(a, b *Cond) int { return a.Sym.ID - b.Sym.ID })
	return w
}

func (r Renumbering) sym(s *Sym) *Sym {
	if len(r) == 0 || s.Parent == nil {
		return s
	}
	step := s.Step
	if n, ok := r[step.N]; ok && step.isOfLoop() {
		step.N = n
	}
	return r.sym(s.Parent).Child(step)
}
