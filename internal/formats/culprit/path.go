package culprit

import (
	"go/types"
	"reflect"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/typename"
)

// A Path leads from an argument to a part of it.
type Path struct {
	Root  types.Type
	Steps []Step
}

// A Step is a field, an element, a key, or an interface's content. Pointers leave no step.
type Step struct {
	Kind  codec.Step
	Field *types.Var
	Text  string     // a constant key, or where an Elsewhere step leads
	Type  types.Type // of the part
}

// Type returns the type at the end of the path.
func (p Path) Type() types.Type {
	if len(p.Steps) == 0 {
		return p.Root
	}
	return p.Steps[len(p.Steps)-1].Type
}

// Pointee is like Type, behind any pointers.
func (p Path) Pointee() types.Type { return pointee(p.Type()) }

// Then returns the path one step longer.
func (p Path) Then(step Step) Path { return Path{p.Root, append(slices.Clip(p.Steps), step)} }

// LastField returns the index of the last step that is a field, or -1.
func (p Path) LastField() int {
	for i, step := range slices.Backward(p.Steps) {
		if step.Kind == codec.Field {
			return i
		}
	}
	return -1
}

// Field returns the last field on the path as it is declared, or nil.
func (p Path) Field() *types.Var {
	if i := p.LastField(); i >= 0 {
		return p.Steps[i].Field.Origin()
	}
	return nil
}

// EndsLike reports whether the fields of one path are the last fields of the other.
func (p Path) EndsLike(other Path) bool {
	i, j := p.LastField(), other.LastField()
	for i >= 0 && j >= 0 {
		a, b := p.Steps[i].Field, other.Steps[j].Field
		if a.Origin() != b.Origin() && (a.Name() != b.Name() || a.Pos() != b.Pos()) {
			return false
		}
		i, j = Path{Steps: p.Steps[:i]}.LastField(), Path{Steps: other.Steps[:j]}.LastField()
	}
	return true
}

// Owner returns the struct type that declares the field of step i.
func (p Path) Owner(i int) types.Type {
	owner := Path{p.Root, p.Steps[:i]}.Pointee()
	for range bound.Levels { // `type P *P` has no end
		defined, ok := owner.Underlying().(*types.Pointer)
		if !ok {
			break
		}
		owner = pointee(defined)
	}
	return owner
}

// Tag returns the tag of the field of step i.
func (p Path) Tag(i int) reflect.StructTag {
	if owner, ok := p.Owner(i).Underlying().(*types.Struct); ok {
		if n := fieldIndex(owner, p.Steps[i].Field); n < owner.NumFields() {
			return reflect.StructTag(owner.Tag(n))
		}
	}
	return ""
}

// Elsewhere returns the text of the last Elsewhere step.
func (p Path) Elsewhere() string {
	for _, step := range slices.Backward(p.Steps) {
		if step.Kind == codec.Elsewhere {
			return step.Text
		}
	}
	return ""
}

// Spell returns the path for a reader of package from: Config.Upstreams[].TLS.
func (p Path) Spell(from *types.Package) string {
	root, steps := p.Root, p.Steps
	for i, step := range p.Steps {
		if step.Kind == codec.Elsewhere || step.Kind == codec.Content && len(steps) == len(p.Steps)-i {
			root, steps = step.Type, p.Steps[i+1:]
		}
	}
	for len(steps) > 0 && steps[len(steps)-1].Kind == codec.Content && !namedConcrete(steps[len(steps)-1].Type) {
		steps = steps[:len(steps)-1] // the message spells this type out
	}
	var b strings.Builder
	b.WriteString(typename.Short(pointee(root), from))
	for i, step := range steps {
		switch {
		case i == bound.ShownSteps/2 && len(steps) > bound.ShownSteps:
			b.WriteString("…")
		case i >= bound.ShownSteps/2 && i < len(steps)-bound.ShownSteps/2:
		default:
			b.WriteString(step.Spell(from))
		}
	}
	return b.String()
}

// Spell returns the step as it stands in a path.
func (s Step) Spell(from *types.Package) string {
	switch s.Kind {
	case codec.Field:
		return "." + s.Field.Name()
	case codec.Key:
		return "{key}"
	case codec.Content, codec.Elsewhere:
		return ".(" + typename.Short(pointee(s.Type), from) + ")"
	}
	return "[" + s.Text + "]"
}

func namedConcrete(t types.Type) bool {
	return codec.QualifiedName(pointee(t)) != "" && !types.IsInterface(t)
}

func pointee(t types.Type) types.Type {
	for {
		pointer, ok := t.(*types.Pointer)
		if !ok {
			return t
		}
		t = pointer.Elem()
	}
}

// A trail is one way from the root to a node.
type trail struct {
	from *trail
	link *link
	node *node
}

func (t *trail) list() []*trail {
	var list []*trail
	for ; t != nil; t = t.from {
		list = append(list, t)
	}
	slices.Reverse(list)
	return list
}

func (t *trail) path(prefix Path) Path {
	path := Path{prefix.Root, slices.Clone(prefix.Steps)}
	for _, at := range t.list()[1:] {
		path.Steps = append(path.Steps, at.link.steps...)
	}
	return path
}

// circles reports whether the trail comes back to a named type.
func (t *trail) circles() bool {
	seen := map[types.Type]bool{}
	for at := t; at != nil; at = at.from {
		if _, named := at.node.Type.(*types.Named); named && seen[at.node.Type] {
			return true
		}
		if at.link != nil && len(at.link.steps) > 0 {
			// Nodes with no step between them are one value in different modes, and so no repeat.
			for below := t; below != at.from; below = below.from {
				seen[below.node.Type] = true
			}
			t = at.from
		}
	}
	return false
}
