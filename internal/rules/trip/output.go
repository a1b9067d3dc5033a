package trip

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// readOutput finds the forms that a marshaler writes, and returns its shadow struct if it has just one.
func (b *body) readOutput() (shadow types.Type) {
	switch b.fn.Name() {
	case "MarshalText", "AppendText":
		b.Forms, b.Words = []form{text}, b.hasOnlyWords()
		return nil
	case "MarshalBinary", "GobEncode":
		b.Forms = []form{binary}
	}
	values := b.valuesWritten()
	if len(b.Forms) == 0 {
		b.Forms, b.Words = b.formsWritten(), b.hasOnlyWords()
	}
	if len(values) != 1 || len(b.Forms) != 1 {
		return nil
	}
	shadow = shape.Pointee(b.info.TypeOf(values[0]))
	if formOf(shadow, b.format, false) != object {
		return nil
	}
	if shape.Is[*types.Map](shadow) {
		b.readMap(values[0])
		return nil
	}
	b.Keys, b.Closed = b.keysOf(shadow, b.format, false), b.hasOnlyKeys(shadow)
	b.dropUnsetKeys(values[0], shadow)
	return shadow
}

// hasOnlyKeys reports whether each member of a struct is one key. An inlined map or inner XML stands for any.
func (b *body) hasOnlyKeys(shadow types.Type) bool {
	return !slices.ContainsFunc(b.membersOf(shadow, b.format), func(m codec.Member) bool {
		name, options, _ := strings.Cut(m.Tags.Get(b.format.Tag), ",")
		isKnownOption := strings.HasPrefix(options, "omit") || strings.HasPrefix(options, "attr")
		return name == "" && options != "" && !isKnownOption
	})
}

// valuesWritten returns what a marshaler gives to an encoder, or returns for YAML to write.
func (b *body) valuesWritten() (values []ast.Expr) {
	for call := range nodes[*ast.CallExpr](b.decl.Body) {
		if arg := b.argumentOf(call, false); arg != nil {
			values = append(values, arg)
		}
	}
	for _, stmt := range returnsOf(b.decl.Body) {
		if b.fn.Name() == "MarshalYAML" && len(stmt.Results) == 2 && !b.info.Types[stmt.Results[0]].IsNil() {
			values = append(values, stmt.Results[0])
		}
	}
	return values
}

// formsWritten returns the form of each output, or none if one is not known.
func (b *body) formsWritten() (forms []form) {
	for _, stmt := range returnsOf(b.decl.Body) {
		if len(stmt.Results) == 0 {
			return nil
		}
		written := b.formReturned(stmt.Results[0])
		if written == "" {
			return nil
		}
		if written != null {
			addOnce(&forms, written)
		}
	}
	return forms
}

// formReturned returns the form that the first result of a marshaler stands for.
func (b *body) formReturned(e ast.Expr) form {
	call, isCall := e.(*ast.CallExpr)
	switch {
	case b.info.Types[e].IsNil():
		return null
	case b.fn.Name() == "MarshalYAML":
		return b.formOfValue(e)
	case isCall && b.argumentOf(call, false) != nil:
		return b.formOfValue(b.argumentOf(call, false))
	case b.encodedIn(e) != nil:
		return b.formOfValue(b.encodedIn(e))
	case b.format == codec.JSONFormat:
		return b.formOfJSON(e)
	}
	return ""
}

// formOfValue returns the form in which an expression is written. That of float64(n) has no fraction.
func (b *body) formOfValue(e ast.Expr) form {
	written := formOf(b.info.TypeOf(e), b.format, false)
	if written == fraction && shape.IsBasic(shape.Pointee(b.info.TypeOf(b.bare(e))), types.IsInteger) {
		return number
	}
	return written
}

// encodedIn returns x for the data of `data, err := json.Marshal(x)`, if that is all that the variable is given. Otherwise it is nil.
func (b *body) encodedIn(data ast.Expr) (encoded ast.Expr) {
	v := b.variableOf(data)
	for stmt := range nodes[*ast.AssignStmt](b.decl.Body) {
		if v == nil || b.variableOf(stmt.Lhs[0]) != v {
			continue
		}
		call, ok := stmt.Rhs[0].(*ast.CallExpr)
		if !ok || encoded != nil || b.argumentOf(call, false) == nil {
			return nil
		}
		encoded = b.argumentOf(call, false)
	}
	return encoded
}

// formOfJSON returns the form of JSON that is put together by hand.
func (b *body) formOfJSON(e ast.Expr) form {
	e = b.bare(e)
	if start, ok := b.stringOf(e); ok {
		return formStarting(start)
	}
	switch e := e.(type) {
	case *ast.BinaryExpr:
		return b.formOfJSON(e.X)
	case *ast.CallExpr:
		name := b.calleeKey(e)
		switch {
		case len(e.Args) == 0:
		case strings.Contains(name, ".Append") && !b.info.Types[e.Args[0]].IsNil(): // what it appends to comes first
		case name == "fmt.Sprintf", name == "fmt.Appendf":
			return b.formOfJSON(e.Args[min(strings.Count(name, "Append"), len(e.Args)-1)])
		case strings.HasPrefix(name, "strconv.Quote"), strings.HasPrefix(name, "strconv.AppendQuote"):
			return text
		case name == "strconv.FormatBool", name == "strconv.AppendBool":
			return boolean
		case name == "strconv.Itoa", strings.HasPrefix(name, "strconv.Format"), strings.HasPrefix(name, "strconv.Append"):
			return number
		}
	}
	return ""
}

// formStarting returns the form of the JSON, or the format for it, that starts so.
func formStarting(start string) form {
	for prefix, known := range map[string]form{`"`: text, "%q": text, "[": list, "{": object, "null": null, "true": boolean, "false": boolean, "%d": number, "%.": fraction, "%f": fraction} {
		if strings.HasPrefix(start, prefix) && !strings.HasPrefix(start, "%.0") {
			return known
		}
	}
	return ""
}

// hasOnlyWords reports whether a method's text is a name or a duration. That is so if it calls nothing that may turn a number into digits, or back.
func (b *body) hasOnlyWords() bool {
	for call := range nodes[*ast.CallExpr](b.decl.Body) {
		name := b.calleeKey(call)
		isHarmless := strings.HasPrefix(name, "strings.") || slices.Contains([]string{"time.ParseDuration", "time.Duration.String", "len"}, name)
		isCodec := b.argumentOf(call, true) != nil || b.argumentOf(call, false) != nil
		if !isHarmless && !isCodec && !b.isConversion(call) && !b.makesError(call) {
			return false
		}
	}
	return true
}

// readMap takes the keys of a map literal that is written as it stands.
func (b *body) readMap(written ast.Expr) {
	literal, ok := written.(*ast.CompositeLit)
	if !ok {
		return
	}
	keys := map[string]form{}
	for _, element := range literal.Elts {
		pair := element.(*ast.KeyValueExpr)
		key, ok := b.stringOf(pair.Key)
		if !ok {
			return
		}
		keys[key] = b.formOfValue(pair.Value)
	}
	b.Keys, b.Closed = keys, true
}

// dropUnsetKeys leaves out the keys of a shadow struct that nothing in the method sets.
func (b *body) dropUnsetKeys(written ast.Expr, shadow types.Type) {
	literal, _ := b.bare(written).(*ast.CompositeLit)
	if name, ok := b.bare(written).(*ast.Ident); ok && b.isOnlySelected(name) {
		literal, _ = b.bare(b.Index.OnlyValueOf(name)).(*ast.CompositeLit)
	}
	if literal == nil {
		return
	}
	set := map[*types.Var]bool{}
	for field := range b.elements(literal) {
		set[field] = true
	}
	for selector := range nodes[*ast.SelectorExpr](b.decl.Body) {
		for _, field := range b.selectedFields(selector) {
			set[field] = set[field] || b.variableOf(selector.X) != b.fn.Signature().Recv()
		}
	}
	for _, m := range b.membersOf(shadow, b.format) {
		if !set[m.Fields[0]] {
			delete(b.Keys, m.Key)
		}
	}
}

// isOnlySelected reports whether a variable has no other use as a whole than this one.
func (b *body) isOnlySelected(name *ast.Ident) bool {
	return !slices.ContainsFunc(b.usesOf(b.info.Uses[name], b.decl.Body), func(u use) bool {
		selector, ok := u.parent(1).(*ast.SelectorExpr)
		return u.name != name && (!ok || b.info.Selections[selector].Kind() != types.FieldVal)
	})
}
