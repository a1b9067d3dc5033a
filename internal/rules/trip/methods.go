package trip

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

const methodTopic summary.Topic = "trip-method"

// A method is what the body of a marshaler or unmarshaler shows. Fields of the receiver go by their names.
type method struct {
	// Forms are those that it writes, or the one that it accepts. There are none if one is not known.
	Forms []form `json:"forms,omitempty"`
	// Words says that the text which it writes or accepts is no number.
	Words bool `json:"words,omitempty"`
	// Keys gives the form of each key of its object. Closed says that there are no others.
	Keys   map[string]form `json:"keys,omitempty"`
	Closed bool            `json:"closed,omitempty"`

	// Names lists the fields that it names, also in the methods that it calls.
	Names []string `json:"names,omitempty"`
	// Carries gives the fields that go to its output or come from its input, each with its key if it has one.
	Carries map[string]string `json:"carries,omitempty"`
	// Whole says that it hands the receiver on as a whole. Plain says that it does so only in a conversion, to have the default form.
	Whole bool `json:"whole,omitempty"`
	Plain bool `json:"plain,omitempty"`
	// Hidden lists the unexported fields whose data a marshaler writes, and which other code sets.
	Hidden []string `json:"hidden,omitempty"`
}

func isMarshaler(name string) bool {
	return slices.ContainsFunc(codec.Formats(), func(f *codec.Format) bool { return slices.Contains(f.Marshalers, name) })
}

func isUnmarshaler(name string) bool {
	return slices.ContainsFunc(codec.Formats(), func(f *codec.Format) bool { return slices.Contains(f.Unmarshalers, name) })
}

// formatOfMethod returns the first format that calls a method, or else JSON.
func formatOfMethod(name string) *codec.Format {
	for _, f := range codec.Formats() {
		if slices.Contains(f.Marshalers, name) || slices.Contains(f.Unmarshalers, name) {
			return f
		}
	}
	return codec.JSONFormat
}

// methodOf returns what is known of a marshaler or unmarshaler, which may be nothing.
func (c *checker) methodOf(fn *types.Func) *method {
	fn = fn.Origin()
	if c.methods[fn] == nil {
		c.methods[fn] = cmp.Or(told[method](c, fn, methodTopic), &method{Whole: true})
	}
	return c.methods[fn]
}

// tellMethods reads the package's marshalers and unmarshalers.
func (c *checker) tellMethods() {
	for _, file := range c.Index.Files {
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.FuncDecl); ok && decl.Recv != nil && decl.Body != nil && codec.Asks(decl.Name.Name) {
				c.tellMethod(decl)
			}
		}
	}
	if c.Catalog.Own {
		c.tellShed()
	}
}

func (c *checker) tellMethod(decl *ast.FuncDecl) {
	fn, ok := c.info.Defs[decl.Name].(*types.Func)
	if !ok || shape.Receiver(fn) == nil || !isMarshaler(fn.Name()) && !isUnmarshaler(fn.Name()) {
		return
	}
	b := body{checker: c, method: &method{Carries: map[string]string{}}, decl: decl, fn: fn, format: formatOfMethod(fn.Name())}
	b.readReceiver(decl, map[*ast.FuncDecl]bool{})
	b.Plain = b.Plain && !b.Whole
	if isMarshaler(fn.Name()) {
		b.readMarshaler()
	} else {
		b.readUnmarshaler()
	}
	c.methods[fn] = b.method
	tell(c, fn, methodTopic, b.method)
}

// A body is a method that is being read.
type body struct {
	*checker
	*method
	decl   *ast.FuncDecl
	fn     *types.Func
	format *codec.Format
	// fieldUses are the uses of the receiver's fields, also in the methods that it calls.
	fieldUses []fieldUse
}

type fieldUse struct {
	use
	field    *types.Var
	selector *ast.SelectorExpr
}

// readReceiver finds what a method does with its receiver.
func (b *body) readReceiver(decl *ast.FuncDecl, seen map[*ast.FuncDecl]bool) {
	seen[decl] = true
	for _, u := range b.usesOf(b.info.Defs[decl.Name].(*types.Func).Signature().Recv(), decl.Body) {
		selector, isSelected := u.parent(1).(*ast.SelectorExpr)
		if !isSelected {
			b.readWhole(u)
			continue
		}
		if fields := b.selectedFields(selector); len(fields) > 0 {
			addOnce(&b.Names, fields[0].Name())
			b.fieldUses = append(b.fieldUses, fieldUse{u, fields[0], selector})
			continue
		}
		called := b.Index.Decl(index.Member(b.info.Uses[selector.Sel]))
		if called == nil || called.Node.(*ast.FuncDecl).Body == nil {
			b.Whole = true
		} else if next := called.Node.(*ast.FuncDecl); !seen[next] {
			b.readReceiver(next, seen)
		}
	}
}

// readWhole judges a use of the receiver that selects nothing.
func (b *body) readWhole(u use) {
	var e ast.Node = u.name
	for _, parent := range slices.Backward(u.stack) {
		switch parent := parent.(type) {
		case *ast.ParenExpr, *ast.StarExpr, *ast.UnaryExpr:
			e = parent
			continue
		case *ast.BinaryExpr:
			return
		case *ast.CallExpr:
			if b.isConversion(parent) && !types.IsInterface(b.info.TypeOf(parent)) {
				b.Plain = true
				return
			}
		case *ast.AssignStmt:
			if isAssigned(e, parent) && len(parent.Rhs) == 1 && b.readReplacement(parent.Rhs[0]) {
				return
			}
		}
		break
	}
	b.Whole = true
}

// readReplacement reports whether it is known which fields are set in a value that replaces the receiver.
func (b *body) readReplacement(e ast.Expr) bool {
	if call, ok := e.(*ast.CallExpr); ok && b.isConversion(call) {
		b.Plain = true
		for selector := range nodes[*ast.SelectorExpr](b.decl.Body) { // the copy may have been completed
			if field := fieldNamed(shape.Receiver(b.fn), selector.Sel.Name); field != nil {
				addOnce(&b.Names, field.Name())
			}
		}
		return true
	}
	literal, ok := e.(*ast.CompositeLit)
	if !ok {
		return false
	}
	for field, given := range b.elements(literal) {
		addOnce(&b.Names, field.Name())
		b.Carries[field.Name()] = b.keyIn(given)
	}
	return true
}

func (b *body) readMarshaler() {
	shadow := b.readOutput()
	for _, u := range b.fieldUses {
		if b.isWritten(u) {
			b.Carries[u.field.Name()] = cmp.Or(b.Carries[u.field.Name()], b.keyAround(u, shadow))
		}
		if b.isHidden(u) {
			addOnce(&b.Hidden, u.field.Name())
		}
	}
}

// isWritten reports whether a field is put into a literal or a field, or is given to an encoder.
func (b *body) isWritten(u fieldUse) bool {
	for _, n := range slices.Backward(u.stack) {
		switch n := n.(type) {
		case *ast.CompositeLit:
			return true
		case *ast.CallExpr:
			isField := func(arg ast.Expr) bool { return arg != nil && b.bare(arg) == ast.Expr(u.selector) }
			if isField(b.argumentOf(n, false)) || b.isPrinting(n) && slices.ContainsFunc(n.Args, isField) {
				return true
			}
		case *ast.AssignStmt:
			_, intoField := n.Lhs[0].(*ast.SelectorExpr)
			return intoField && n.Rhs[0].Pos() <= u.name.Pos()
		}
	}
	return false
}

// isHidden reports whether a use takes data from an unexported field that is no cache of the marshalers.
func (b *body) isHidden(u fieldUse) bool {
	isWrittenAnyway := u.field.Exported() || u.field.Embedded()
	if isWrittenAnyway || !isData(u.field) || b.isOnlyTested(u) {
		return false
	}
	isSetByOthers := false
	for _, d := range b.Index.Writers(u.field).Decls {
		if d == b.Index.DeclAround(u.name.Pos()) && b.assigns(d, u.field) {
			return false
		}
		isSetByOthers = isSetByOthers || !codec.Asks(d.Object.Name())
	}
	return isSetByOthers
}

func (b *body) assigns(d *index.Decl, field *types.Var) bool {
	return slices.ContainsFunc(b.Index.Writers(field).Assignments, func(a index.Assignment) bool { return a.Decl == d })
}

// isOnlyTested reports whether a use lies in a condition, and so only picks how the rest is written.
func (b *body) isOnlyTested(u fieldUse) bool {
	return slices.ContainsFunc(u.stack, func(n ast.Node) bool {
		var test ast.Expr
		switch n := n.(type) {
		case *ast.IfStmt:
			test = n.Cond
		case *ast.SwitchStmt:
			test = n.Tag
		}
		return test != nil && test.Pos() <= u.name.Pos() && u.name.Pos() < test.End()
	})
}

// keyAround returns the key of the shadow struct under which a field is written, or "".
func (b *body) keyAround(u fieldUse, shadow types.Type) string {
	literal, ok := within[*ast.CompositeLit](u.stack)
	if !ok || shadow == nil {
		return ""
	}
	for field, given := range b.elements(literal) {
		if given.Pos() <= u.name.Pos() && u.name.Pos() < given.End() {
			return b.keyOf(shadow, field)
		}
	}
	return ""
}

func (b *body) keyOf(shadow types.Type, field *types.Var) string {
	for _, m := range b.membersOf(shadow, b.format) {
		if m.Field() == field {
			return m.Key
		}
	}
	return ""
}

// keyIn returns the key of the one decoded field that an expression is made from, or "".
func (b *body) keyIn(e ast.Expr) (key string) {
	for selector := range nodes[*ast.SelectorExpr](e) {
		v, fields := b.variableOf(selector.X), b.selectedFields(selector)
		if v == nil || len(fields) == 0 || !b.isTarget(v) {
			continue
		}
		if key != "" {
			return ""
		}
		key = b.keyOf(shape.Pointee(v.Type()), fields[len(fields)-1])
	}
	return key
}

func (b *body) readUnmarshaler() {
	b.readInput()
	for _, u := range b.fieldUses {
		switch parent := u.parent(2).(type) {
		case *ast.AssignStmt:
			if i := slices.Index(parent.Lhs, ast.Expr(u.selector)); i >= 0 && parent.Tok == token.ASSIGN && u.stack[0] == b.decl.Body {
				b.Carries[u.field.Name()] = cmp.Or(b.Carries[u.field.Name()], b.keyIn(parent.Rhs[min(i, len(parent.Rhs)-1)]))
			}
		case *ast.UnaryExpr:
			if _, isArgument := u.parent(3).(*ast.CallExpr); isArgument && parent.Op == token.AND && isData(u.field) {
				b.Carries[u.field.Name()] = direct
			}
		}
	}
	// A field without a key, or one whose key fills another too, is derived from the input.
	times := map[string]int{}
	for _, key := range b.Carries {
		times[key]++
	}
	maps.DeleteFunc(b.Carries, func(_, key string) bool { return key == "" || key != direct && times[key] > 1 })
}

// isPrinting reports whether a call makes text or bytes of its arguments.
func (b *body) isPrinting(call *ast.CallExpr) bool {
	name := b.calleeKey(call)
	return strings.HasPrefix(name, "encoding/binary.") || strings.HasPrefix(name, "fmt.") && !b.makesError(call)
}

// direct stands for the key of a field whose address is given to a decoder or a scanner.
const direct = "&"

// argumentOf returns what a call of a modelled library encodes, or decodes into. It is nil for any other call.
func (c *checker) argumentOf(call *ast.CallExpr, decodes bool) ast.Expr {
	switch callee := typeutil.Callee(c.info, call).(type) {
	case *types.Var: // the func that UnmarshalYAML is given
		if decodes && callee.Kind() == types.ParamVar && len(call.Args) == 1 {
			return call.Args[0]
		}
	case *types.Func:
		for _, row := range c.Catalog.Models.Of(callee.Pkg()).Rows[callee.Origin()] {
			stated := codec.Lookup(row.Codec)
			if stated != nil && stated.Decodes == decodes && row.Param < len(call.Args) && row.Logger == "" {
				return call.Args[row.Param]
			}
		}
	}
	return nil
}

// isTarget reports whether the method decodes into a variable.
func (b *body) isTarget(v *types.Var) bool {
	for call := range nodes[*ast.CallExpr](b.decl.Body) {
		if target := b.argumentOf(call, true); target != nil && b.variableOf(target) == v {
			return true
		}
	}
	return false
}
