package solve

import "github.com/serialvet/serialvet/internal/flow/index"

// An Effort says how a declaration was analyzed. Tests hold the shortcuts by it, since no finding shows them.
type Effort struct {
	Decl *index.Decl
	// Interpreted is false if its syntax has settled it.
	Interpreted bool
	Runs        int
}

// Efforts lists the declarations that were looked at, in the order of the source, and gives the work of all their runs.
func (s *Solution) Efforts() (efforts []Effort, work int) {
	for _, u := range s.solver.analyzed() {
		efforts = append(efforts, Effort{u.job.Decl, u.isInterpreted(), u.runs})
	}
	return efforts, s.solver.spent
}
