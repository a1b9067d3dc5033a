package check

import (
	"go/ast"
	"go/types"
	"reflect"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// checkExemptions reports the ignore directives on fields and types that can suppress nothing.
// The calls may lie in any importer, so it goes by the types alone.
func (c *checker) checkExemptions(arrivals []arrival) {
	if len(c.directives.Exemptions) == 0 {
		return
	}
	var used []*codec.Codec
	for _, a := range arrivals {
		if !slices.Contains(used, a.Query.Codec) {
			used = append(used, a.Query.Codec)
		}
	}
	walker := culprit.NewWalker(culprit.Options{
		Env: c.catalog.Env(), Loses: true, Strict: true, Extra: c.faultsInTypes(rule.Conceivable),
	})
	owners := c.fieldOwners()
	for _, exemption := range c.directives.Exemptions {
		needed := slices.ContainsFunc(exemption.Objects, func(obj types.Object) bool {
			root := obj.Type()
			if owner := owners[obj]; owner != nil {
				root = owner
			}
			return slices.ContainsFunc(c.codecsFor(root, used), func(meets *codec.Codec) bool { return mayBeAtFault(walker, root, obj, meets) })
		})
		if !needed {
			c.problem(&rule.UnusedIgnore, exemption.Pos, unusedIgnore)
		}
	}
}

// fieldOwners returns the struct type of each field that the package declares, by its name if it has one.
func (c *checker) fieldOwners() map[types.Object]types.Type {
	owners := map[types.Object]types.Type{}
	for _, file := range c.pass.Files {
		for n := range ast.Preorder(file) {
			var t types.Type
			switch n := n.(type) {
			case *ast.TypeSpec:
				if _, spelledOut := n.Type.(*ast.StructType); spelledOut {
					t = c.pass.TypesInfo.TypeOf(n.Name)
				}
			case *ast.StructType:
				t = c.pass.TypesInfo.TypeOf(n)
			}
			if t == nil || !shape.Is[*types.Struct](t) {
				continue
			}
			for field := range t.Underlying().(*types.Struct).Fields() {
				if owners[field] == nil {
					owners[field] = t
				}
			}
		}
	}
	return owners
}

// codecsFor returns the codecs that a type may meet: the package's own, those that its tags are for,
// and the common ones unless the package is a program, whose calls are all in view.
func (c *checker) codecsFor(t types.Type, used []*codec.Codec) []*codec.Codec {
	codecs := slices.Clone(used)
	if !c.isMain() {
		codecs = append(codecs, codec.Common()...)
		codecs = append(codecs, codec.Lookup(codec.JSONDecode))
	}
	structure, ok := t.Underlying().(*types.Struct)
	for i := 0; ok && i < structure.NumFields(); i++ {
		for _, other := range codec.All() {
			if _, has := reflect.StructTag(structure.Tag(i)).Lookup(other.Tag); has && !other.Framework && !slices.Contains(codecs, other) {
				codecs = append(codecs, other)
			}
		}
	}
	return codecs
}

// mayBeAtFault reports whether some value of type root has a culprit at or below obj, which is that type or one of its fields.
func mayBeAtFault(walker *culprit.Walker, root types.Type, obj types.Object, meets *codec.Codec) bool {
	if hasOpenPart(obj.Type(), map[types.Type]bool{}) {
		return true
	}
	if meets.Decodes {
		root = types.NewPointer(root)
	}
	culprits, complete := walker.Check(culprit.Query{Type: root, Value: value.Any, Codec: meets}).Culprits(culprit.Listing{Repeats: bound.RepeatedPaths})
	_, isType := obj.(*types.TypeName)
	return !complete || slices.ContainsFunc(culprits, func(found culprit.Culprit) bool {
		return isType || slices.ContainsFunc(found.Path.Steps, func(step culprit.Step) bool { return step.Field == obj })
	})
}

// hasOpenPart reports whether a t may hold what its type does not show, in an interface or a type parameter.
func hasOpenPart(t types.Type, seen map[types.Type]bool) bool {
	if seen[t] || len(seen) > bound.TypeNodes {
		return !seen[t]
	}
	seen[t] = true
	switch under := t.Underlying().(type) {
	case *types.Interface:
		return true
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(under.Fields()), func(field *types.Var) bool {
			return (field.Exported() || field.Embedded()) && hasOpenPart(field.Type(), seen)
		})
	case interface{ Elem() types.Type }:
		return hasOpenPart(under.Elem(), seen)
	}
	return false
}
