package check

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// unregisteredInput returns the interfaces in gob's input that no registered type implements, and that no code in view fills.
func (c *checker) unregisteredInput(a arrival) (culprits []culprit.Culprit) {
	q := a.Query
	if q.Codec.ID != codec.GobDecode && q.Codec.ID != codec.RPCService || q.ContentsOnly && !types.IsInterface(q.Type) {
		return nil
	}
	for _, target := range q.Value.Holds {
		// Gob's input has the form of its output.
		sent := culprit.Query{Type: target.Type, Value: value.Any, Codec: q.Codec}
		if q.Codec.Decodes {
			sent.Codec = codec.Lookup(codec.Gob)
		}
		for _, gap := range c.walker.Check(sent).Gaps(culprit.Path{Root: target.Type}, bound.Subjects) {
			t := gap.Path.Pointee()
			if shape.IsAbstract(t) && !shape.IsStandard(t) && !shape.IsTypeParam(t) && mayBeSent(t, c.pass.Pkg) && !c.isFilledInView(gap.Path) && c.lacks(interp.MethodsKey(t)) {
				culprits = append(culprits, culprit.Culprit{
					Fault: codec.NoneRegistered(), Codec: codec.Lookup(codec.GobDecode), Path: gap.Path, Value: value.Any, Source: value.Any,
				})
			}
		}
	}
	return culprits
}

// mayBeSent reports whether a type with data may implement an interface. One of this package without any is a part of the
// running program, which no input fills. Of another package's types, hosts show more or fewer.
func mayBeSent(iface types.Type, pkg *types.Package) bool {
	if named := shape.Named(iface); named != nil && named.Obj().Pkg() != pkg {
		return true
	}
	return slices.ContainsFunc(shape.Declared(pkg), func(t *types.Named) bool {
		return t.TypeParams().Len() == 0 && shape.ShowsFields(t) && types.Implements(types.NewPointer(t), iface.Underlying().(*types.Interface))
	})
}

// isFilledInView reports whether code stores into the last field of a path. Then the side that encodes it has the report.
func (c *checker) isFilledInView(path culprit.Path) bool {
	last := path.LastField()
	if last < 0 {
		return false
	}
	field := path.Steps[last].Field.Origin()
	return len(c.index.Writers(field).Decls) > 0 || c.catalog.Fact(field).Summary != "" || c.links.IsStoredIn(path.Owner(last), field)
}
