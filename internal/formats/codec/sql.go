package codec

import (
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// The front codecs of database drivers, for the arguments of a query and the targets of a scan.
const (
	SQL     ID = "sql"
	SQLScan ID = "sql-scan"
	Pgx     ID = "pgx"
	PgxScan ID = "pgx-scan"
)

var (
	sqlCodec     = Codec{ID: SQL, Name: "database/sql", Framework: true, Columns: true, Look: lookSQL}
	sqlScanCodec = Codec{ID: SQLScan, Name: "database/sql", Decodes: true, Framework: true, Columns: true, Look: lookSQLScan}
	pgxCodec     = Codec{ID: Pgx, Name: "pgx", Framework: true, Columns: true, Look: lookPgx}
	pgxScanCodec = Codec{ID: PgxScan, Name: "pgx", Decodes: true, Framework: true, Columns: true, Look: lookPgxScan}
)

// The modes of the drivers.
const (
	// SQLOnlyValuers is the mode of an argument that may also be a model or a list of conditions.
	SQLOnlyValuers Mode = addressable << (iota + 1)
	// PgxRecord is the mode of a struct whose fields are the targets.
	PgxRecord
	// PgxV4 is the mode of version 4, which calls no marshaler on the pointer.
	PgxV4
)

// The methods of driver.Valuer and sql.Scanner.
var (
	driverValue = method{"Value", "", "database/sql/driver.Value,error"}
	sqlScan     = method{"Scan", "any", "error"}
)

// ConvertsColumn reports whether a method is that of driver.Valuer or of sql.Scanner.
func ConvertsColumn(fn *types.Func) bool {
	return slices.ContainsFunc([]method{driverValue, sqlScan}, func(m method) bool { return fn.Name() == m.name && m.fits(fn.Signature()) })
}

// converted is the node of a column that converts itself with that method. ok is false if it does not.
func converted(t types.Type, mode Mode, m method) (_ Node, ok bool) {
	called, _ := firstMethod(t, mode.has(addressable), m)
	switch st, isStruct := as[*types.Struct](t); {
	case !called.found():
		return Node{}, false
	case len(called.via) > 0 && isStruct:
		return Node{Edges: []Edge{field{path: []*types.Var{st.Field(called.via[0])}}.edge(mode)}}, true
	}
	return Node{Calls: called.fn}, true
}

// indirect is the node of a pointer or an interface. ok is false for any other type.
func indirect(t types.Type, mode Mode) (_ Node, ok bool) {
	switch {
	case is[*types.Interface](t):
		return contentNode(mode &^ addressable), true
	case is[*types.Pointer](t):
		return partNode(Pointee, deref(t), mode|addressable), true
	}
	return Node{}, false
}

// indirectTarget is like indirect for a scan, which makes what a pointer in its target points to.
func indirectTarget(t types.Type, mode Mode) (_ Node, ok bool) {
	if is[*types.Pointer](t) && mode.has(addressable) {
		return Node{Edges: []Edge{{Step: Pointee, Type: deref(t), Mode: mode}}}, true
	}
	return indirect(t, mode)
}

// lookSQL cannot know the driver. A value that is plainly a document is JSON for pgx, and an error for the others.
func lookSQL(t types.Type, mode Mode, env Env) Node {
	if node, ok := indirect(t, mode); ok {
		return node
	}
	if node, ok := converted(t, mode, driverValue); ok {
		return node
	}
	switch {
	case QualifiedName(t) == "database/sql.NamedArg":
		return fieldNode(t, "Value", Edge{Mode: mode &^ addressable})
	case mode.has(SQLOnlyValuers):
		return Node{}
	case isDocument(t):
		return lookPgx(t, mode, env)
	}
	return Node{}
}

// lookSQLScan finds only scanners, since the package gives any other target the driver's own value.
func lookSQLScan(t types.Type, mode Mode, _ Env) Node {
	if node, ok := indirectTarget(t, mode); ok {
		return node
	}
	node, _ := converted(t, mode, sqlScan)
	return node
}

// fieldNode leads along an edge to the field of that name.
func fieldNode(t types.Type, name string, edge Edge) Node {
	if st, ok := as[*types.Struct](t); ok {
		for v := range st.Fields() {
			if v.Name() == name {
				edge.Step, edge.Fields, edge.Type = Field, []*types.Var{v}, v.Type()
				return Node{Edges: []Edge{edge}}
			}
		}
	}
	return Node{}
}

// isDocument reports whether t is a map of any, or a struct with a JSON tag, or a list or map of those.
func isDocument(t types.Type) bool {
	for range maxPointers {
		if m, ok := as[*types.Map](t); ok && is[*types.Interface](m.Elem()) {
			return true
		}
		if outer, ok := t.Underlying().(interface{ Elem() types.Type }); ok {
			t = outer.Elem()
		}
	}
	st, ok := as[*types.Struct](t)
	for i := 0; ok && i < st.NumFields(); i++ {
		if _, tagged := reflect.StructTag(st.Tag(i)).Lookup("json"); tagged {
			return true
		}
	}
	return false
}

// isOfStandard reports whether t is one of the standard library's types that drivers convert themselves.
func isOfStandard(t types.Type) bool {
	name := QualifiedName(t)
	return slices.ContainsFunc([]string{"time.", "net.", "net/netip.", "math/big.", "uuid."}, func(pkg string) bool { return strings.HasPrefix(name, pkg) })
}

// lookPgx cannot know the column's type, which the server tells. It takes for JSON what has no other form.
func lookPgx(t types.Type, mode Mode, _ Env) Node {
	if node, ok := indirect(t, mode); ok {
		return node
	}
	if node, ok := converted(t, mode, driverValue); ok {
		return node
	}
	slice, isSlice := as[*types.Slice](t)
	switch {
	case answersTo(t, "RewriteQuery") && is[*types.Map](t): // named arguments
		return elementsNode(t, Root)
	case pgxConverts(t):
		return Node{}
	case isSlice && mayBeArrayElement(slice.Elem(), driverValue, pgxConverts):
		return elementsNode(t, mode|addressable)
	case !mode.has(PgxV4) && hasMethod(t, marshalJSON):
		return handTo(JSON, t, mode&addressable)
	}
	// pgx takes a copy of what a pointer points to, so its fields have no address.
	return handTo(JSON, t, Root)
}

// pgxConverts reports whether t may have a form for some column other than JSON.
// The interfaces of pgtype are many, and all have a method such as TextValue or PointValue.
func pgxConverts(t types.Type) bool {
	if isTypeParam(t) {
		return false
	}
	if isOfStandard(t) || is[*types.Basic](t) {
		return true
	}
	return slices.ContainsFunc(methodsOf(t), func(fn *types.Func) bool {
		switch name := fn.Name(); name {
		case "RewriteQuery", "Dimensions", "IsNull", "EncodeText", "EncodeBinary":
			return true
		case "String":
			return !isDocument(t)
		default:
			return strings.HasSuffix(name, "Value")
		}
	})
}

// mayBeArrayElement reports whether a slice of t may be an array of columns, and not one document.
func mayBeArrayElement(t types.Type, m method, converts func(types.Type) bool) bool {
	t = derefAll(t)
	return is[*types.Interface](t) || is[*types.Slice](t) || hasMethod(t, m) || converts(t)
}

func lookPgxScan(t types.Type, mode Mode, _ Env) Node {
	if node, ok := indirectTarget(t, mode); ok {
		return node
	}
	if mode.has(PgxRecord) {
		return recordNode(t, dbField, func(f field) Edge { return f.edge(addressable) })
	}
	if node, ok := converted(t, mode, sqlScan); ok {
		return node
	}
	slice, isSlice := as[*types.Slice](t)
	switch {
	case !mode.has(addressable), pgxScans(t):
	case isSlice && mayBeArrayElement(slice.Elem(), sqlScan, pgxScans):
		return targetsNode(slice.Elem(), addressable)
	case isDocument(t):
		return handTo(JSONDecode, t, decodeTarget|decodePointee)
	}
	return Node{}
}

// pgxScans is like pgxConverts for the interfaces that have a method such as ScanText or ScanRow.
func pgxScans(t types.Type) bool {
	return !isTypeParam(t) && slices.ContainsFunc(methodsOf(t), func(fn *types.Func) bool {
		return strings.HasPrefix(fn.Name(), "Scan") || fn.Name() == "DecodeText" || fn.Name() == "DecodeBinary"
	})
}

// targetsNode leads to elements that a decoder makes afresh, so it holds for an empty list too.
func targetsNode(elem types.Type, mode Mode) Node {
	return Node{Edges: []Edge{{Step: Element, Type: elem, Mode: mode}}}
}
