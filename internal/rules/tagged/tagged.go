// Package tagged finds the fields that can never be encoded in structs whose tags say that they are.
//
// It reads types and syntax alone. It follows no value, and needs no encode call.
package tagged

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// A Package is what the rule reads.
type Package struct {
	Types *types.Package
	Info  *types.Info
	// Files leaves out the tests, whose types are often made to fail.
	Files []*ast.File
	Env   codec.Env
	// Ignored says whether a directive leaves a field or type out.
	Ignored func(types.Object) bool
	// MayEncode reports whether a call may encode what it is handed, and Decodes whether it is known to decode.
	MayEncode, Decodes func(*ast.CallExpr) bool
}

// A Fault is a culprit of a tagged type, under the first library of one tag.
type Fault struct {
	culprit.Culprit
	Type *types.TypeName
	// At is the last field on the path that the package declares.
	At *types.Var
}

// Field returns the field at fault.
func (f Fault) Field() *types.Var { return f.Path.Field() }

// faults returns those of the package's tagged types, in the order of their declarations.
func (f *finder) faults() []Fault {
	var faults []Fault
	for _, named := range f.structs() {
		for _, t := range f.tags {
			if t.isOn(named) {
				faults = append(faults, f.check(named, t)...)
			}
		}
	}
	return faults
}

type finder struct {
	Package
	tags []tag
	// shallow has a walker for each tag, which stops at other types with that tag. deep stops at none.
	shallow map[string]*culprit.Walker
	deep    *culprit.Walker
	listed  map[culprit.Query][]culprit.Culprit
	// root names a copy of the type that a shallow walk starts at, since it would stop at the type itself.
	root *types.TypeName
}

// structs returns the named types that spell out a struct, local ones too.
func (f *finder) structs() (structs []*types.Named) {
	for _, file := range f.Files {
		for n := range ast.Preorder(file) {
			spec, ok := n.(*ast.TypeSpec)
			if !ok || f.Info.Defs[spec.Name] == nil || spec.Assign.IsValid() {
				continue
			}
			named, isNamed := f.Info.Defs[spec.Name].Type().(*types.Named)
			if _, isStruct := spec.Type.(*ast.StructType); isStruct && isNamed {
				structs = append(structs, named)
			}
		}
	}
	return structs
}

func (f *finder) check(named *types.Named, t tag) (faults []Fault) {
	for _, found := range f.candidates(named, t) {
		field := found.Path.Field()
		if field == nil || t.belongsToInner(found.Path) || !t.isCertain(found, f.Types) {
			continue
		}
		// This walk starts at the named type, and so heeds its marshalers and directives.
		spared := func(c *codec.Codec) bool { return !f.reaches(named, field, c) }
		if slices.ContainsFunc(t.libraries, spared) || f.isForAnotherEncoder(named, found) || isMadeFromInput(found.Path) {
			continue
		}
		faults = append(faults, Fault{Culprit: found, Type: named.Obj(), At: f.lastOwnField(found.Path)})
	}
	return faults
}

// isForAnotherEncoder reports whether the struct has tags for a second encoder, which writes the field:
//
//	Headers map[string]string `json:"headers" xml:"headers"`
func (f *finder) isForAnotherEncoder(named *types.Named, found culprit.Culprit) bool {
	isSkipped := func(t tag) bool {
		for i, step := range found.Path.Steps {
			if step.Field != nil && found.Path.Tag(i).Get(t.key) == "-" {
				return true
			}
		}
		return false
	}
	isData := !codec.IsMachinery(found.Path.Type())
	return isData && slices.ContainsFunc(f.tags, func(other tag) bool {
		return other.isOn(named) && !isSkipped(other) && !f.reaches(named, found.Path.Field(), other.libraries[0])
	})
}

// candidates returns the culprits of a struct outside the tagged types that it holds. So each type is walked once for each tag.
func (f *finder) candidates(named *types.Named, t tag) []culprit.Culprit {
	if f.shallow[t.key] == nil {
		f.shallow[t.key] = f.newWalker(func(obj types.Object) bool {
			if obj == f.root {
				return false
			}
			inner, isNamed := obj.Type().(*types.Named)
			isInner := isNamed && inner.Obj() == obj && inner.TypeParams().Len() == 0
			return isInner && t.isOn(inner) || f.Ignored(obj)
		})
	}
	f.root = types.NewTypeName(named.Obj().Pos(), f.Types, named.Obj().Name(), nil)
	graph := f.shallow[t.key].Check(pointerTo(types.NewNamed(f.root, named.Underlying(), nil), t.libraries[0]))
	if !graph.Bad() {
		return nil
	}
	culprits, _ := graph.Culprits(culprit.Listing{Prefix: culprit.Path{Root: named}, Repeats: bound.RepeatedPaths})
	return culprits
}

// reaches reports whether a field is a culprit when a t, or a pointer to it, is encoded.
func (f *finder) reaches(t types.Type, field *types.Var, c *codec.Codec) bool {
	// One library may reject what another one goes into, so the culprit may also lie within the field.
	return slices.ContainsFunc(f.culpritsOf(t, c), func(found culprit.Culprit) bool {
		return slices.ContainsFunc(found.Path.Steps, func(step culprit.Step) bool { return step.Field != nil && step.Field.Origin() == field })
	})
}

func (f *finder) culpritsOf(t types.Type, c *codec.Codec) []culprit.Culprit {
	if f.deep == nil {
		f.deep, f.listed = f.newWalker(f.Ignored), map[culprit.Query][]culprit.Culprit{}
	}
	t = shape.Pointee(t)
	byValue := culprit.Query{Type: t, Value: value.Any, Codec: c}
	if _, done := f.listed[byValue]; done || !f.deep.Check(byValue).Bad() {
		return f.listed[byValue]
	}
	var culprits []culprit.Culprit
	if byPointer := f.deep.Check(pointerTo(t, c)); byPointer.Bad() {
		culprits, _ = byPointer.Culprits(culprit.Listing{})
		// Behind a pointer, a library that compiles the type shows only what stops its compiler.
		more, _ := f.deep.Check(byValue).Culprits(culprit.Listing{})
		culprits = append(culprits, more...)
	}
	f.listed[byValue] = culprits
	return culprits
}

func (f *finder) newWalker(ignored func(types.Object) bool) *culprit.Walker {
	return culprit.NewWalker(culprit.Options{Env: f.Env, Loses: true, Ignored: ignored})
}

// pointerTo gives the value an address, so that marshalers on the pointer count.
func pointerTo(t types.Type, c *codec.Codec) culprit.Query {
	return culprit.Query{Type: types.NewPointer(t), Value: value.Any, Codec: c}
}

func (f *finder) lastOwnField(path culprit.Path) *types.Var {
	for _, step := range slices.Backward(path.Steps) {
		if step.Field != nil && step.Field.Pkg() == f.Types && !dependsOnTypeArgument(step.Field) {
			return step.Field.Origin()
		}
	}
	return path.Field()
}

func dependsOnTypeArgument(field *types.Var) bool {
	return !types.Identical(field.Type(), field.Origin().Type())
}
