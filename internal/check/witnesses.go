package check

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/report"
)

// witnesses knows which fields are set, and where a value's way shows that one is not.
type witnesses struct {
	c *checker
	// These are kept, since one declaration may have thousands of findings.
	interfaceMethods map[*index.Decl][]*types.Func
	screens          map[fieldIn][]index.Screen
}

type fieldIn struct {
	field *types.Var
	decl  types.Object
}

func newWitnesses(c *checker) *witnesses {
	return &witnesses{c: c, interfaceMethods: map[*index.Decl][]*types.Func{}, screens: map[fieldIn][]index.Screen{}}
}

// The notes on the fields that only code can set.
const (
	// leftNil says of a field, whose full name is Subject, that its own package does not set it.
	leftNil summary.Topic = "left-nil"
	// setIn says that Function sets a field. Of the program, Subject names one that its own package leaves nil.
	setIn summary.Topic = "set"
)

// witnessOf returns a store into a field in view, by preference one in decl, and whether the field counts as set.
func (ws *witnesses) witnessOf(field *types.Var, decl types.Object) (w report.Witness, isSet bool) {
	c := ws.c
	writers := c.index.Writers(field)
	at := func(a index.Assignment) report.Witness {
		return report.Witness{Field: field.Name(), Pos: a.Pos, Function: shape.Name(nil, a.Decl.Object)}
	}
	for _, a := range slices.Backward(writers.Assignments) {
		if a.Decl.Object == decl && ws.isWitness(a, field) {
			return at(a), true
		}
	}
	for _, a := range writers.Assignments {
		if ws.isWitness(a, field) {
			return at(a), true
		}
	}
	if writers.Exposed {
		return w, true
	}
	if field.Pkg() == c.pass.Pkg || !shape.OnlyCodeSets(field) {
		return w, false
	}
	w.Field = field.Name()
	unset, isLeftNil := c.catalog.Note(field, leftNil)
	if !isLeftNil {
		set, _ := c.catalog.Note(field, setIn)
		w.Function = set.Function
		return w, shape.IsError(field.Type()) || set.Function != ""
	}
	if elsewhere := c.catalog.Program.About(setIn, unset.Subject); len(elsewhere) > 0 {
		w.Function = elsewhere[0].Function
		return w, true
	}
	return report.Witness{}, false
}

func (ws *witnesses) isUnset(field *types.Var) bool {
	_, isSet := ws.witnessOf(field, nil)
	return !isSet
}

// isWitness reports whether an assignment may put something there that the encoder trips over.
// A decoder's own store is none: it copies what another program set.
func (ws *witnesses) isWitness(a index.Assignment, field *types.Var) bool {
	if shape.IsUnmarshaler(a.Decl.Object) {
		return false
	}
	if a.Value == nil {
		return true
	}
	if copied, ok := ast.Unparen(a.Value).(*ast.SelectorExpr); ok && ws.c.pass.TypesInfo.Uses[copied.Sel] == field {
		return false
	}
	stored := ws.c.pass.TypesInfo.Types[a.Value]
	isConcrete := stored.Type != nil && !types.IsInterface(stored.Type)
	showsItself := shape.IsError(field.Type()) && isConcrete && codec.ShowsField(shape.Pointee(stored.Type))
	return !stored.IsNil() && !showsItself
}

// cannotBeSet reports whether a field that no code in view sets stays nil: no other package can name it, or its own leaves it to its users.
func (ws *witnesses) cannotBeSet(owner types.Type, field *types.Var) bool {
	c := ws.c
	if !shape.OnlyCodeSets(field) || shape.IsError(field.Type()) {
		return false
	}
	if field.Pkg() != c.pass.Pkg {
		_, isLeftNil := c.catalog.Note(field, leftNil)
		return isLeftNil
	}
	named := shape.Named(owner)
	return c.pass.Pkg.Name() == "main" || named != nil && named.Obj().Parent() != c.pass.Pkg.Scope()
}

// isOptionalHook reports whether an encoder only drops a func that another package keeps for its own use, or that this one can do without:
//
//	if c.Prompt != nil { return c.Prompt() }
func (ws *witnesses) isOptionalHook(found culprit.Culprit, field *types.Var) bool {
	if found.Verdict != codec.Loses || !shape.Is[*types.Signature](field.Type()) {
		return false
	}
	info := ws.c.pass.TypesInfo
	testsIt := func(d *index.Decl) bool {
		for n := range ast.Preorder(d.Node) {
			if test, ok := n.(*ast.BinaryExpr); ok { // a func is only ever compared with nil
				if operand, ok := test.X.(*ast.SelectorExpr); ok && info.Uses[operand.Sel] == field {
					return true
				}
			}
		}
		return false
	}
	return field.Pkg() != ws.c.pass.Pkg || slices.ContainsFunc(ws.c.index.Users(field), testsIt)
}

// tellWitnesses tells importers which of the fields that only code can set the package sets: its own, and those that others leave nil.
// In a module that is worked on, a resource never counts as left nil: a package out of view is likely to set it.
func (ws *witnesses) tellWitnesses() {
	c := ws.c
	own := c.catalog.Own
	if c.catalog.IsStandard() || !own && c.index.IsInternal() {
		return
	}
	ws.tellPredicates()
	c.index.EachField(func(owner *types.Named, field *types.Var) {
		if !field.Exported() || !owner.Obj().Exported() || !shape.OnlyCodeSets(field) {
			return
		}
		witness, isSet := ws.witnessOf(field, nil)
		if !own && shape.IsError(field.Type()) && isBuilder(owner) {
			witness, isSet = report.Witness{}, false // it keeps its first error there, for the end of the chain
		}
		if witness.Function != "" {
			c.catalog.Tell(field, summary.Note{Topic: setIn, Function: witness.Function})
		}
		if !isSet && (!own || !codec.IsMachinery(shape.Core(field.Type()))) {
			c.catalog.Tell(field, summary.Note{Topic: leftNil, Subject: shape.FieldKey(owner, field)})
		}
	})
	if !own {
		return
	}
	for field := range c.index.Written() {
		if unset, isLeftNil := c.catalog.Note(field, leftNil); isLeftNil && field.Pkg() != c.pass.Pkg {
			if witness, isSet := ws.witnessOf(field, nil); isSet {
				c.catalog.Program.Add(summary.Note{Topic: setIn, Subject: unset.Subject, Function: witness.Function})
			}
		}
	}
}

// isBuilder reports whether calls of a type's methods can be chained, as in q.Where(a).Limit(n).
func isBuilder(t *types.Named) bool {
	return slices.ContainsFunc(slices.Collect(t.Methods()), func(method *types.Func) bool {
		sig := method.Signature()
		return sig.Params().Len() > 0 && sig.Results().Len() == 1 && types.Identical(sig.Results().At(0).Type(), sig.Recv().Type())
	})
}

// storeIn returns where a declaration sets the last field on a path that may be nil, if it does.
func (ws *witnesses) storeIn(decl types.Object, path culprit.Path) report.Witness {
	for _, step := range slices.Backward(path.Steps) {
		if step.Field == nil || !shape.Is[*types.Pointer](step.Type) && !shape.OnlyCodeSets(step.Field) {
			continue
		}
		for _, a := range ws.c.index.Writers(step.Field).Assignments {
			if a.Decl.Object == decl && ws.isWitness(a, step.Field.Origin()) {
				return report.Witness{Field: step.Field.Name(), Pos: a.Pos}
			}
		}
	}
	return report.Witness{}
}
