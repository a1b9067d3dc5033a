package trip

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// A hazard is what goes wrong with a type in a format, if the program makes the trip.
type hazard struct {
	codec.Fault
	// fields lead from the type to the part at risk. There are none if that is the whole.
	fields []*types.Var
	needs  needs
	// ifGiven, if set, is what code must be seen to do to the field.
	ifGiven summary.Topic
}

// pathFrom returns the path to the part at risk. That of an interface goes through the lists around it.
func (h hazard) pathFrom(owner culprit.Path) culprit.Path {
	path := through(owner, h.fields)
	for h.Rule == oneWay && h.ifGiven != "" && len(path.Steps) < bound.ShownSteps {
		container, ok := path.Pointee().Underlying().(interface{ Elem() types.Type })
		if !ok {
			break
		}
		path = path.Then(culprit.Step{Kind: codec.Element, Type: container.Elem()})
	}
	return path
}

// needs says which ends make a finding of a hazard.
type needs uint8

const (
	bothEnds       needs = iota
	writingEnd           // alone
	writtenAndUsed       // the reading end is more than a decode call, and loaded.go finds it
)

// The notes on the program. Subject names a hazard, and Function has the end.
const (
	written  summary.Topic = "trip-written"
	read     summary.Topic = "trip-read" // Detail is an importedReader
	reported summary.Topic = "trip-reported"
	shown    summary.Topic = "trip-shown" // the hazard's ifGiven holds
)

// awaited starts the topic of a note that asks importers for a hazard's ifGiven. Subject is the field's package and name, and Detail the hazard.
const awaited summary.Topic = "awaited-"

// An end is a place in this package that writes or reads a type with a hazard.
type end struct {
	hazard
	id     string
	format *codec.Format
	path   culprit.Path
	topic  summary.Topic
	// function is where it is, as importers name it.
	function string
	// Either arrival is set, or the node and what it does.
	arrival *rule.Arrival
	at      ast.Node
	doing   string
}

// idOf names a hazard in the whole program.
func idOf(h hazard, owner types.Type, format *codec.Format) string {
	id := h.Rule + " " + format.Name + " " + codec.QualifiedName(owner)
	for _, field := range h.fields {
		id += "." + field.Name()
	}
	return id
}

// hazardsOf returns the hazards of a type itself, without those of its parts and of its ignored fields.
func (c *checker) hazardsOf(t *types.Named, format *codec.Format) []hazard {
	key := inFormat{t, format}
	if _, known := c.hazards[key]; !known {
		c.hazards[key] = slices.DeleteFunc(c.findHazards(t, format), func(h hazard) bool { return slices.ContainsFunc(h.fields, c.isIgnored) })
	}
	return c.hazards[key]
}

func (c *checker) findHazards(t *types.Named, format *codec.Format) []hazard {
	hazards := slices.Concat(c.hazardsOfMethods(t, format), c.hazardOfUncalled(t, format), c.hazardsOfHidden(t, format))
	if format.Marshaler(t) != nil {
		return hazards // that method decides what becomes of the members
	}
	for _, m := range c.membersOf(t, format) {
		if len(m.Fields) > 1 {
			continue // the embedded struct has it
		}
		if h, ok := c.hazardOfInterface(m, format); ok && format.Unmarshaler(t) == nil {
			hazards = append(hazards, h)
		}
		if h, ok := hazardOfZero(m, format); ok && c.isOwn(m.Field()) {
			hazards = append(hazards, h)
		}
	}
	return hazards
}

// conceivable returns a rule's hazards in the fields of a type, for which an ignore directive may be meant.
func (c *checker) conceivable(t types.Type, meets *codec.Codec, name string) (extras []culprit.Extra) {
	named, isNamed := t.(*types.Named)
	format := codec.FormatOf(meets)
	if !isNamed || format == nil {
		return nil
	}
	for _, h := range c.findHazards(named, format) {
		if h.Rule == name && len(h.fields) > 0 && (h.ifGiven == "" || c.isShown(h.fields[0], h.ifGiven)) {
			extras = append(extras, culprit.Extra{Edge: codec.Edge{Step: codec.Field, Fields: h.fields, Type: h.fields[0].Type(), Static: true, Fault: h.Fault}})
		}
	}
	return extras
}

func (c *checker) isIgnored(field *types.Var) bool { return c.Catalog.Ignored(field.Origin()) }

// isEnd reports whether an arrival writes or reads its value for good.
func (c *checker) isEnd(a rule.Arrival) bool {
	if codec.FormatOf(a.Query.Codec) == nil || a.Scope == summary.Evidence || c.Index.InTest(a.Site.Pos) {
		return false
	}
	if a.Target.Pending.Has(summary.JSONLog) {
		return false // nothing reads a log
	}
	return a.Purpose != interp.Probe && a.Purpose != interp.OutOfForce && a.Target.Registry == ""
}

// rootsOf returns the types that arrive: the static one, and those that its interfaces are known to hold.
func rootsOf(a rule.Arrival) (roots []types.Type) {
	if !types.IsInterface(a.Query.Type) {
		roots = append(roots, a.Query.Type)
	}
	var add func(t types.Type, v *value.Value, depth int)
	add = func(t types.Type, v *value.Value, depth int) {
		for _, held := range v.Holds {
			addOnce(&roots, held.Type)
			add(held.Type, held.Value, depth)
		}
		for _, part := range v.Parts {
			structure, isStruct := t.Underlying().(*types.Struct)
			inner := part.Step.Type(t)
			if inner == nil || depth == 0 || isStruct && isSkipped(structure.Field(part.Step.N), structure.Tag(part.Step.N)) {
				continue
			}
			add(inner, part.Value, depth-1)
		}
	}
	add(a.Query.Type, a.Query.Value, bound.TripContentDepth)
	return roots
}

func (c *checker) functionOf(a rule.Arrival) string {
	if a.Decl == nil {
		return a.Site.Callee
	}
	return shape.Name(nil, a.Decl)
}

// findEnds notes the first arrival that writes each hazard, and the first that reads it.
func (c *checker) findEnds() {
	done, has := map[walked]bool{}, map[[2]string]bool{}
	for _, a := range c.arrivals {
		format, topic := codec.FormatOf(a.Query.Codec), written
		if a.Query.Codec.Decodes {
			topic = read
		}
		for _, root := range rootsOf(a) {
			key := walked{inFormat{shape.Pointee(root), format}, topic == read, "ends"}
			if done[key] {
				continue
			}
			done[key] = true
			c.walk(key, func(t types.Type, way *trail, shows func(*types.Var) bool) bool {
				named, ok := t.(*types.Named)
				if !ok {
					return false
				}
				lacksEnd := false // once each has its end, later walks pass over the type
				for _, h := range c.hazardsOf(named, format) {
					which := [2]string{idOf(h, t, format), string(topic)}
					if has[which] || topic == read && h.needs != bothEnds {
						continue
					}
					e := end{hazard: h, id: which[0], format: format, path: h.pathFrom(way.path()), topic: topic, function: c.functionOf(a), arrival: &a}
					if c.counts(e, named, shows) {
						has[which], c.ends = true, append(c.ends, e)
					}
					lacksEnd = lacksEnd || !has[which]
				}
				return lacksEnd
			})
		}
	}
}

// counts reports whether an arrival is an end of a hazard that it comes to.
func (c *checker) counts(e end, owner *types.Named, shows func(*types.Var) bool) bool {
	decl := e.arrival.Decl
	if e.topic == read && e.arrival.Purpose == interp.Unread && e.Verdict == codec.Loses {
		return false
	}
	if e.needs == bothEnds && c.isInGeneratedMethod(*e.arrival) {
		return false
	}
	// A marshaler converts its receiver to such a type on purpose.
	if decl != nil && shape.IsMarshaler(decl) && types.Identical(shape.Receiver(decl).Underlying(), owner.Underlying()) {
		return false
	}
	if last := len(e.path.Steps) - 1; last >= 0 && e.path.Steps[last].Kind == codec.Key && !c.methodOf(e.format.Marshaler(owner)).Words {
		return false // digits will do for a key
	}
	if len(e.fields) == 0 {
		// A value without an address may be written by its kind, which another rule reports.
		return e.Rule != oneWay || e.topic == read || !c.skipsMarshaler(*e.arrival)
	}
	field := e.fields[0]
	if e.topic == read && shape.IsAbstract(shape.Core(field.Type())) {
		return shows(field) && !c.isPrepared(field, *e.arrival) && !c.isOptionalPart(e)
	}
	if e.topic == read && e.Rule == leftBehind && c.isSetAfterwards(field, *e.arrival) {
		return false
	}
	if e.Rule == lostZero && e.format == codec.JSONFormat && !c.omits(e.arrival.Query.Codec, owner, field) {
		return false
	}
	return e.Rule == leftBehind || shows(field)
}

// isOptionalPart reports whether an interface lies deep in another package's type, and is left out while it is nil.
// What this package reads is not likely to have it.
func (c *checker) isOptionalPart(e end) bool {
	last := e.path.LastField()
	isNested := culprit.Path{Steps: e.path.Steps[:last]}.LastField() >= 0
	_, options, _ := strings.Cut(e.path.Tag(last).Get(e.format.Tag), ",")
	return isNested && e.fields[0].Pkg() != c.Index.Pkg && strings.Contains(options, "omit")
}

// isSetAfterwards reports whether a function sets a field after it has decoded its struct, or has called the function that does.
func (c *checker) isSetAfterwards(field *types.Var, a rule.Arrival) bool {
	return slices.ContainsFunc(c.Index.Writers(field).Assignments, func(set index.Assignment) bool {
		isDecoded := false
		for n := range ast.Preorder(set.Decl.Node) {
			switch n := n.(type) {
			case *ast.CallExpr:
				isDecoded = isDecoded || n.Lparen == a.Site.Pos || typeutil.Callee(c.info, n) == a.Decl
			case *ast.AssignStmt: // and no literal, which makes another value
				if target, ok := n.Lhs[0].(*ast.SelectorExpr); ok && isDecoded && c.info.Uses[target.Sel] == field {
					return true
				}
			}
		}
		return false
	})
}

// omits reports whether an encoder leaves out a zero field. The libraries of one format differ in the options that they know.
func (c *checker) omits(encoder *codec.Codec, owner types.Type, field *types.Var) bool {
	isOmitted := func(e codec.Edge) bool { return e.IfSet && len(e.Fields) == 1 && e.Fields[0] == field }
	return encoder.Framework || slices.ContainsFunc(encoder.Look(owner, codec.Root, c.Catalog.Env()).Edges, isOmitted)
}

// isPrepared reports whether an interface may already hold a pointer when it is decoded, and so is filled through that.
func (c *checker) isPrepared(field *types.Var, a rule.Arrival) bool {
	reader := c.Index.Decl(a.Decl)
	if reader == nil {
		return false
	}
	end := a.Site.Pos
	for call := range nodes[*ast.CallExpr](reader.Node) {
		if call.Lparen == a.Site.Pos {
			end = call.Rparen
			if a.Site.Arg < 0 || a.Site.Arg >= len(call.Args) {
				continue
			}
			if target := call.Args[a.Site.Arg]; c.isImportersTarget(target, reader) || c.isFilledFirst(target, field, reader) {
				return true
			}
		}
	}
	return slices.ContainsFunc(c.Index.Writers(field).Assignments, func(given index.Assignment) bool {
		switch {
		case given.Decl != reader: // doc := newDoc()
			return c.isBlankPointer(given.Value) && slices.Contains(c.Index.Used(reader), given.Decl)
		case given.Pos > end || given.Value == nil:
			return false
		}
		// json.Unmarshal(data, &Doc{Shape: into})
		return c.isBlankPointer(given.Value) || given.Pos > a.Site.Pos && types.IsInterface(c.info.TypeOf(given.Value))
	})
}

// isFilledFirst reports whether a function assigns to a field of a decoder's target before it decodes, as in d.Shape = picked.
func (c *checker) isFilledFirst(target ast.Expr, field *types.Var, reader *index.Decl) bool {
	v := c.variableOf(target)
	for stmt := range nodes[*ast.AssignStmt](reader.Node) {
		set, ok := stmt.Lhs[0].(*ast.SelectorExpr)
		if ok && stmt.Pos() < target.Pos() && c.info.Uses[set.Sel] == field && c.variableOf(set.X) == v {
			return true
		}
	}
	return false
}

// isImportersTarget reports whether a decoder's target is a pointer to a struct that code in other packages hands in.
func (c *checker) isImportersTarget(target ast.Expr, reader *index.Decl) bool {
	if !reader.Object.Exported() || c.Index.Pkg.Name() == "main" || reader.Signature() == nil {
		return false
	}
	v := c.variableOf(target)
	return slices.Contains(slices.Collect(reader.Signature().Params().Variables()), v) && structOf(v.Type()) != nil
}

// isInGeneratedMethod reports whether an arrival is in a method that each type of some kind gets, whether or not it is ever written or read.
func (c *checker) isInGeneratedMethod(a rule.Arrival) bool {
	if a.Decl == nil || !shape.IsUnmarshaler(a.Decl) && !shape.IsMarshaler(a.Decl) {
		return false
	}
	return slices.ContainsFunc(c.Index.Files, func(file *ast.File) bool {
		return file.FileStart <= a.Site.Pos && a.Site.Pos < file.FileEnd && ast.IsGenerated(file)
	})
}

func (c *checker) isBlankPointer(e ast.Expr) bool {
	if e == nil || !shape.Is[*types.Pointer](c.info.TypeOf(e)) {
		return false
	}
	literal, isLiteral := c.bare(e).(*ast.CompositeLit)
	return !isLiteral || len(literal.Elts) == 0
}

func (c *checker) skipsMarshaler(a rule.Arrival) bool {
	graph := c.Flow.Walker.Check(a.Query)
	if !graph.Bad() {
		return false
	}
	culprits, _ := graph.Culprits(culprit.Listing{})
	return slices.ContainsFunc(culprits, func(found culprit.Culprit) bool { return found.Kind == codec.NoAddress })
}
