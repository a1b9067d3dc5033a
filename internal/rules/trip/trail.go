package trip

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// A trail is a path that shares its start with others, so that a step costs the same at any depth.
type trail struct {
	before *trail
	// last has only its Type in the root.
	last  culprit.Step
	depth int
}

func trailFrom(root types.Type) *trail { return &trail{last: culprit.Step{Type: root}} }

func (t *trail) then(step culprit.Step) *trail { return &trail{t, step, t.depth + 1} }

func (t *trail) through(fields []*types.Var) *trail {
	for _, field := range fields {
		t = t.then(stepTo(field))
	}
	return t
}

// path spells out the steps, which is worth it only where something is found.
func (t *trail) path() culprit.Path {
	steps := make([]culprit.Step, t.depth)
	for ; t.before != nil; t = t.before {
		steps[t.depth-1] = t.last
	}
	return culprit.Path{Root: t.last.Type, Steps: steps}
}

func stepTo(field *types.Var) culprit.Step {
	return culprit.Step{Kind: codec.Field, Field: field, Type: field.Type()}
}

func through(path culprit.Path, fields []*types.Var) culprit.Path {
	for _, field := range fields {
		path = path.Then(stepTo(field))
	}
	return path
}
