package trip

import (
	"cmp"
	"go/token"
	"go/types"
	"maps"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

const functionTopic summary.Topic = "trip-function"

// A function is what a declaration does with decoded values: it makes them, or takes them as parameters.
type function struct {
	// Results has the origin of each result that is decoded or made here, and Parts says which lie in a parameter.
	Results map[int]*origin `json:"results,omitempty"`
	Parts   map[int]part    `json:"parts,omitempty"`
	// Params says what it does to each parameter: decode into it, change it, or give it defaults. The receiver is the first.
	Params map[int]*origin `json:"params,omitempty"`
	// Needs are what it expects of them.
	Needs []need `json:"needs,omitempty"`
	// Tests has the fields that it compares with zero, if it returns only a bool.
	Tests []string `json:"tests,omitempty"`
}

func (f *function) isInert() bool {
	return len(f.Results)+len(f.Parts)+len(f.Params)+len(f.Needs)+len(f.Tests) == 0
}

// put stores into a map that is made on first use, since most functions need none.
func put[V *origin | part](into *map[int]V, i int, value V) {
	if *into == nil {
		*into = map[int]V{}
	}
	(*into)[i] = value
}

// A part is a place in a parameter.
type part struct {
	Param int      `json:"param,omitempty"`
	Steps []string `json:"steps,omitempty"`
}

const (
	anyElement = "[]"
	// everything is what code may change in a value that is handed to a function which is not known. Before a step, it is all below that.
	everything = "*"
	// keyInParam starts the step to an element whose key is a parameter, and added the step to a field that code only adds to.
	keyInParam, added = "[$", "+"
)

// A need is what code expects of a part of a value.
type need struct {
	part
	Kind needKind `json:"kind"`
	// In is the function that has it.
	In string `json:"in,omitempty"`
	// Panics says that the code panics if the need is not met.
	Panics bool `json:"panics,omitempty"`
	// Asserted are the types that it is asserted to be, and Handled all that the function asserts.
	Asserted []assertion `json:"asserted,omitempty"`
	Handled  []string    `json:"handled,omitempty"`
	Format   string      `json:"format,omitempty"`
}

type needKind string

const (
	isRelied   needKind = "relied"   // the hidden field is used, untested
	isAsserted needKind = "asserted" // the any has one of some types
	isBoxed    needKind = "boxed"    // the any holds a pointer, since the Format is decoded into its address
	isEncoded  needKind = "encoded"  // the value is written in the Format
)

// An argument is one of a call, which goes by its opening parenthesis.
type argument struct {
	call token.Pos
	n    int
}

// indexCalls lists the arrivals that are ends. Those that read come first, and the order of the declarations does not matter.
func (c *checker) indexCalls() {
	c.calls = map[argument][]rule.Arrival{}
	for _, a := range c.Flow.Arrivals {
		if c.isEnd(a) {
			key := argument{a.Site.Pos, a.Site.Arg}
			c.calls[key], c.arrivals = append(c.calls[key], a), append(c.arrivals, a)
			c.decodes = c.decodes || a.Query.Codec.Decodes
		}
	}
	slices.SortStableFunc(c.arrivals, func(a, b rule.Arrival) int {
		switch reads := a.Query.Codec.Decodes; {
		case reads == b.Query.Codec.Decodes:
			return cmp.Compare(c.functionOf(a), c.functionOf(b))
		case reads:
			return -1
		}
		return 1
	})
}

// loaders is a note on the program: some function returns what it has decoded.
const loaders summary.Topic = "trip-loaders"

// followLoaded reads the declarations that may have a decoded value, and those that importers may give one.
func (c *checker) followLoaded() {
	c.noteSettings()
	mayLoad := c.decodes || c.Catalog.Program.HasAny(loaders)
	for _, d := range c.Index.Decls() {
		isForImporters := d.Object.Exported() && c.Index.Pkg.Name() != "main"
		isNeeded := mayLoad || d.Object.Name() == "UnmarshalYAML" || isForImporters && c.mayConcernImporters(d)
		if d.Test || !isNeeded {
			continue
		}
		f := c.functionFor(d.Object)
		if isForImporters && f != nil && !f.isInert() {
			tell(c, d.Object, functionTopic, f.forImporters())
		}
	}
}

func (c *checker) mayConcernImporters(d *index.Decl) bool {
	sig := d.Signature()
	if sig == nil {
		return c.mayHaveDefaults(d.Object.Type())
	}
	isFollowed := func(v *types.Var) bool { return c.isAtRisk(v.Type()) || c.mayHaveDefaults(v.Type()) }
	return shape.HasResult(sig, c.mayHaveDefaults) || slices.ContainsFunc(parameters(sig), isFollowed)
}

// mayHaveDefaults reports whether t is, or points to, a struct of this module with fields that a decoder fills.
func (c *checker) mayHaveDefaults(t types.Type) bool {
	named := shape.Named(t)
	return named != nil && c.isOwn(named.Obj()) && codec.ShowsField(named)
}

// isAtRisk reports whether a decoded t may have a hidden field or an any.
func (c *checker) isAtRisk(t types.Type) bool {
	t = types.Unalias(shape.Core(t))
	if known, ok := c.holds[t]; ok {
		return known
	}
	structure, ok := t.Underlying().(*types.Struct)
	if named := shape.Named(t); !ok || named != nil && !c.isOwn(named.Obj()) {
		return shape.IsAny(t)
	}
	c.holds[t] = true // a type that holds itself is taken to be
	isWritten := codec.ShowsField(t)
	for i := range structure.NumFields() {
		field := structure.Field(i)
		if isWritten && isSkipped(field, structure.Tag(i)) && mayBeLeftBehind(field) {
			return true
		}
		// An unexported field is decoded into only through its address.
		isHandedOut := c.decodes && c.Index.Writers(field).Exposed
		mayBeFilled := field.Exported() || field.Embedded() || isHandedOut
		if mayBeFilled && c.isAtRisk(field.Type()) {
			return true
		}
	}
	c.holds[t] = false
	return false
}

// forImporters leaves out the results of which there is nothing to tell.
func (f *function) forImporters() *function {
	public := *f
	public.Results = maps.Clone(f.Results)
	maps.DeleteFunc(public.Results, func(_ int, o *origin) bool { return o.Codec == "" && len(o.Defaults) == 0 })
	return &public
}

// functionFor returns what a function or variable does, or nil if that is not known.
func (c *checker) functionFor(obj types.Object) *function {
	if f, known := c.functions[obj]; known {
		return f // nil while it is being read
	}
	c.functions[obj] = nil
	if d := c.Index.Decl(obj); d != nil {
		c.functions[obj] = c.readDecl(d)
	} else if fn, ok := obj.(*types.Func); obj.Pkg() != c.Index.Pkg && c.isOwn(obj) && (!ok || !shape.IsInterfaceMethod(fn)) {
		c.functions[obj] = cmp.Or(told[function](c, obj, functionTopic), &c.inert)
	}
	return c.functions[obj]
}
