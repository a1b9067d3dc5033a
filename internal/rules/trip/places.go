package trip

import (
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// An origin is where a value comes from: a decoder, a parameter, or a literal.
type origin struct {
	// Codec and Library are the decoder's, and In is the function that calls it.
	Codec   codec.ID `json:"codec,omitempty"`
	Library string   `json:"library,omitempty"`
	In      string   `json:"in,omitempty"`
	// Blank says that the value has nothing but what a decoder gives it, and what Sets lists.
	Blank bool `json:"blank,omitempty"`
	// At leads to the part that is decoded, if that is not the whole.
	At []string `json:"at,omitempty"`
	// Exact says that the decoder is told to make a json.Number of each number.
	Exact bool `json:"exact,omitempty"`
	// Tuned says that the decoder may have a setting that changes what it puts into an any.
	Tuned bool `json:"tuned,omitempty"`
	// Sets lists the steps that code may have changed since.
	Sets []string `json:"sets,omitempty"`
	// Defaults lists the fields that have a constant which is not zero, each by its steps.
	Defaults []string `json:"defaults,omitempty"`

	t types.Type
	// param is 1 more than the index of the parameter that it is, or 0.
	param int
}

// A place is a part of a value. A step is ".Name" for a field, `["key"]` for a constant key, and anyElement for any other element.
type place struct {
	*origin
	steps []string
}

func (p place) then(steps ...string) place {
	if p.origin == nil || len(p.steps)+len(steps) > bound.ShownSteps {
		return place{}
	}
	return place{p.origin, slices.Concat(p.steps, steps)}
}

// mayBeDecoded reports whether a place lies in a decoded value, or in a parameter, which a caller may have decoded.
func (p place) mayBeDecoded() bool { return p.origin != nil && (p.param > 0 || p.Codec != "") }

// change notes that code may store into a place.
func (p place) change() {
	switch {
	case p.origin == nil:
	case len(p.steps) == 0:
		addOnce(&p.Sets, everything)
	default:
		addOnce(&p.Sets, p.steps[len(p.steps)-1])
	}
}

// dropDefaults forgets the defaults below a place that lie in a step, or all of them for "".
func (p place) dropDefaults(step string) {
	p.Defaults = slices.DeleteFunc(slices.Clone(p.Defaults), func(steps string) bool {
		below, ok := strings.CutPrefix(steps+".", strings.Join(p.steps, "")+".")
		return ok && strings.Contains("."+below, step+".")
	})
}

// add notes that code adds to a place. Only a loop does that to build it up again.
func (p place) add(inLoop bool) {
	if inLoop || p.origin == nil || len(p.steps) == 0 {
		p.change()
	} else {
		addOnce(&p.Sets, added+p.steps[len(p.steps)-1])
	}
}

// valueFor returns the place that variable i of an assignment is given.
func (r *reading) valueFor(values []ast.Expr, i int) place {
	if len(values) == 0 {
		return place{}
	}
	if call, ok := values[0].(*ast.CallExpr); ok && len(values) == 1 && !r.isConversion(call) {
		return r.resultOf(call, i)
	}
	if i >= len(values) {
		return place{}
	}
	return r.placeOf(values[i])
}

// placeOf returns the place that an expression is, or points to. Its origin is nil if that is not known.
func (r *reading) placeOf(e ast.Expr) place {
	if conversion, ok := e.(*ast.CallExpr); ok && r.isConversion(conversion) && shape.Is[*types.Basic](r.info.TypeOf(e)) {
		return place{}
	}
	switch e := r.bare(e).(type) {
	case *ast.Ident:
		return r.placeOfName(e)
	case *ast.SelectorExpr:
		if r.info.Selections[e] == nil {
			return r.placeOfName(e.Sel)
		}
		p := r.placeOf(e.X)
		for i, fields := 0, r.selectedFields(e); p.origin != nil && i < len(fields); i++ {
			p = p.then("." + fields[i].Name())
		}
		return p
	case *ast.IndexExpr:
		if container := r.placeOf(e.X); container.origin != nil {
			return container.then(r.stepFor(e.Index))
		}
	case *ast.SliceExpr:
		return r.placeOf(e.X)
	case *ast.TypeAssertExpr:
		return r.placeOf(e.X)
	case *ast.CompositeLit:
		return r.placeOfLiteral(e)
	case *ast.CallExpr:
		return r.resultOf(e, 0)
	}
	return place{}
}

// placeOfLiteral returns a new value. A struct is blank but for the fields that it is given.
func (r *reading) placeOfLiteral(literal *ast.CompositeLit) place {
	t := r.info.TypeOf(literal)
	made := &origin{Blank: len(literal.Elts) == 0 || structOf(t) != nil, Defaults: r.defaultsIn(literal, ""), t: t}
	for field := range r.elements(literal) {
		made.Sets = append(made.Sets, "."+field.Name())
	}
	return place{origin: made}
}

func (r *reading) placeOfName(name *ast.Ident) place {
	v, ok := r.info.ObjectOf(name).(*types.Var)
	if !ok || !shape.IsGlobal(v) || structOf(v.Type()) == nil {
		return r.places[v]
	}
	if f := r.functionFor(v); f != nil && f.Results[0] != nil {
		return place{origin: &origin{Defaults: f.Results[0].Defaults, t: v.Type()}}
	}
	return place{}
}

// stepFor returns the step to the element of a key.
func (r *reading) stepFor(key ast.Expr) string {
	if text, ok := r.stringOf(key); ok {
		return "[" + strconv.Quote(text) + "]"
	}
	if sig := r.decl.Signature(); sig != nil && shape.IsBasic(r.info.TypeOf(key), types.IsString) {
		if i := slices.Index(parameters(sig), r.variableOf(key)); i >= 0 {
			return keyInParam + strconv.Itoa(i)
		}
	}
	return anyElement
}

func (r *reading) resultOf(call *ast.CallExpr, i int) place {
	t := r.info.TypeOf(call)
	if tuple, ok := t.(*types.Tuple); ok && i < tuple.Len() {
		t = tuple.At(i).Type()
	}
	switch callee := typeutil.Callee(r.info, call).(type) {
	case *types.Builtin:
		if callee.Name() == "make" || callee.Name() == "new" && r.info.Types[call.Args[0]].IsType() {
			return place{origin: &origin{Blank: true, t: t}}
		}
		if callee.Name() == "append" && len(call.Args) == 2 && r.isBlank(call.Args[0]) {
			return r.listOf(call.Args[1], t)
		}
	case *types.Func:
		f, args := r.functionFor(callee.Origin()), r.argumentsOf(call)
		if f == nil {
			break
		}
		if in, ok := f.Parts[i]; ok && in.Param < len(args) && !callee.Signature().Variadic() {
			return r.placeOf(args[in.Param]).then(r.stepsAt(call, in.Steps)...)
		}
		if f.Results[i] != nil {
			result := *f.Results[i]
			result.t, result.Sets = t, slices.Clone(result.Sets)
			return place{origin: &result}
		}
	}
	return place{}
}

func (r *reading) isBlank(e ast.Expr) bool {
	p := r.placeOf(e)
	return p.origin != nil && p.Blank && len(p.steps) == 0
}

// listOf returns the place of a list that is made of decoded values.
func (r *reading) listOf(element ast.Expr, t types.Type) place {
	p := r.placeOf(element)
	if p.origin == nil || p.Codec == "" || len(p.steps)+len(p.At) > 0 {
		return place{}
	}
	list := *p.origin
	list.t, list.Sets = t, slices.Clone(list.Sets)
	return place{origin: &list}
}

func isKey(step string) bool { return step[0] == '[' }

func isConstantKey(step string) bool { return strings.HasPrefix(step, `["`) }

// resolve returns the path to a decoded place. It is not ok if an unmarshaler lies on the way, or a field that the decoder passes over.
func (c *checker) resolve(p place) (path culprit.Path, ok bool) {
	format := codec.FormatOf(codec.Lookup(p.Codec))
	path = culprit.Path{Root: p.t}
	if len(p.steps) < len(p.At) || !slices.Equal(p.steps[:len(p.At)], p.At) {
		return path, false
	}
	for _, step := range p.At {
		field := fieldNamed(path.Root, step[1:])
		if field == nil {
			return path, false
		}
		path.Root = field.Type()
	}
	for _, step := range p.steps[len(p.At):] {
		t := shape.Pointee(path.Pointee())
		if format.Unmarshaler(t) != nil {
			return path, false
		}
		if isKey(step) {
			element := t // what an any holds has any elements
			if container, ok := t.Underlying().(interface{ Elem() types.Type }); ok {
				element = container.Elem()
			}
			path = path.Then(culprit.Step{Kind: codec.Element, Type: element})
			if isConstantKey(step) {
				path.Steps[len(path.Steps)-1].Text = step[1 : len(step)-1]
			}
			continue
		}
		field := fieldNamed(t, step[1:])
		isOnTheWay := func(m codec.Member) bool { return m.Fields[0] == field }
		if field == nil || c.isIgnored(field) || !slices.ContainsFunc(c.membersOf(t, format), isOnTheWay) {
			return path, false
		}
		path = through(path, []*types.Var{field})
	}
	return path, true
}

func (c *checker) isDecodedByDefault(p place) bool {
	_, ok := c.resolve(p)
	return len(p.steps) == 0 || ok && len(p.At) == 0
}

// escape notes that code which is not known may change what lies below a place.
func (p place) escape() {
	if p.origin != nil {
		addOnce(&p.Sets, everything+strings.Join(p.steps[max(len(p.steps)-1, 0):], ""))
	}
}
