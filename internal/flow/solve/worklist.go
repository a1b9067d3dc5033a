package solve

import (
	"cmp"
	"container/heap"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/index"
)

// A worklist gives out its units callees first, and tests last. Within a cycle they take turns, so that each run has many changes to take in.
type worklist struct {
	order callOrder
	units []*unit
}

func (w *worklist) push(u *unit) {
	if !u.queued && !u.isGivenUp() {
		u.queued = true
		w.order.component(u.job.Decl)
		heap.Push(w, u)
	}
}

// force has a unit interpreted, whatever its syntax shows.
func (w *worklist) force(u *unit) {
	if !u.isInterpreted() {
		w.push(u)
	}
	u.mustRun = true
}

func (w *worklist) pop() *unit {
	u := heap.Pop(w).(*unit)
	u.queued = false
	u.runs++
	return u
}

func (w *worklist) Len() int      { return len(w.units) }
func (w *worklist) Swap(i, j int) { w.units[i], w.units[j] = w.units[j], w.units[i] }
func (w *worklist) Push(u any)    { w.units = append(w.units, u.(*unit)) }

func (w *worklist) Less(i, j int) bool {
	a, b := w.units[i], w.units[j]
	if a.job.Decl.Test != b.job.Decl.Test {
		return b.job.Decl.Test
	}
	return cmp.Or(a.runs/bound.RunsInARow-b.runs/bound.RunsInARow, w.order.component(a.job.Decl)-w.order.component(b.job.Decl), a.runs-b.runs,
		w.order.finished[a.job.Decl.Number]-w.order.finished[b.job.Decl.Number]) < 0
}

func (w *worklist) Pop() any {
	last := w.units[len(w.units)-1]
	w.units = w.units[:len(w.units)-1]
	return last
}

// A callOrder numbers the strongly connected components of the declarations, by Tarjan's algorithm.
// A declaration's number is no less than those of the ones that it names.
type callOrder struct {
	index *index.Index
	// These are by a declaration's Number, and 0 until it is visited.
	visited, finished, low, components []int
	sizes                              []int // by a component's number, less 1
	stack                              []*index.Decl
	visits, count                      int
}

func (o *callOrder) component(d *index.Decl) int {
	if o.visited == nil {
		n := len(o.index.Decls())
		o.visited, o.finished, o.low, o.components = make([]int, n), make([]int, n), make([]int, n), make([]int, n)
		for _, d := range o.index.Decls() {
			if o.visited[d.Number] == 0 {
				o.visit(d)
			}
		}
	}
	return o.components[d.Number]
}

func (o *callOrder) isInCycle(d *index.Decl) bool { return o.sizes[o.component(d)-1] > 1 }

func (o *callOrder) visit(d *index.Decl) {
	o.visits++
	o.visited[d.Number], o.low[d.Number] = o.visits, o.visits
	base := len(o.stack)
	o.stack = append(o.stack, d)
	for _, used := range o.index.Used(d) {
		if o.visited[used.Number] == 0 {
			o.visit(used)
		}
		if o.components[used.Number] == 0 {
			o.low[d.Number] = min(o.low[d.Number], o.low[used.Number])
		}
	}
	o.visits++
	o.finished[d.Number] = o.visits // within a cycle, this puts most callees before their callers
	if o.low[d.Number] == o.visited[d.Number] {
		o.count++
		o.sizes = append(o.sizes, len(o.stack)-base)
		for _, member := range o.stack[base:] {
			o.components[member.Number] = o.count
		}
		o.stack = o.stack[:base]
	}
}
