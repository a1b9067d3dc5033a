package codec

import (
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// The front codecs of libraries that map a struct to a row, for writing and for reading.
const (
	Sqlx     ID = "sqlx"
	SqlxScan ID = "sqlx-scan"
	Gorm     ID = "gorm"
	GormScan ID = "gorm-scan"
	Bun      ID = "bun"
	BunScan  ID = "bun-scan"
)

var (
	sqlxCodec     = Codec{ID: Sqlx, Name: "sqlx", Framework: true, Columns: true, Look: lookSqlx}
	sqlxScanCodec = Codec{ID: SqlxScan, Name: "sqlx", Decodes: true, Framework: true, Columns: true, Look: lookSqlxScan}
	gormCodec     = Codec{ID: Gorm, Name: "gorm", Framework: true, Columns: true, Look: lookGorm}
	gormScanCodec = Codec{ID: GormScan, Name: "gorm", Decodes: true, Framework: true, Columns: true, Look: lookGormScan}
	bunCodec      = Codec{ID: Bun, Name: "bun", Framework: true, Columns: true, Look: lookBun}
	bunScanCodec  = Codec{ID: BunScan, Name: "bun", Decodes: true, Framework: true, Columns: true, Look: lookBunScan}
)

// The modes of these libraries. Root is a model, or a list of them.
const (
	// GormChanges is the mode of a model of which only the fields that are not zero are written.
	GormChanges Mode = addressable << (iota + 1)
	// BunColumn is the mode of one column's value.
	BunColumn
)

// recordNode leads to the columns of a struct. An edge without fields stands for a column that is not looked at.
func recordNode(t types.Type, rule fieldRule, column func(field) Edge) Node {
	if !is[*types.Struct](t) {
		return Node{}
	}
	var node Node
	columns, _ := dominant(flatten(t, rule).written)
	for _, f := range columns {
		if edge := column(f); edge.Fields != nil {
			node.Edges = append(node.Edges, edge)
		}
	}
	return node
}

// under leads to a field that another codec takes over in that mode.
func (f field) under(id ID, mode Mode) Edge {
	return Edge{Step: Field, Fields: f.path, Type: f.typ(), Codec: id, Mode: mode, IfSet: f.omitZero}
}

// filledBy leads to a field that a decoder is given the address of.
func (f field) filledBy(id ID) Edge {
	return Edge{Step: Field, Fields: f.path, Type: f.typ(), Codec: id, Mode: decodeTarget | decodePointee, Static: true}
}

// writtenModels is the node of whatever lies between an argument and its models. ok is false for a model.
func writtenModels(t types.Type, mode Mode) (_ Node, ok bool) {
	switch t.Underlying().(type) {
	case *types.Slice, *types.Array:
		return elementsNode(t, mode|addressable), true
	case *types.Map: // columns by their names
		return Node{Edges: []Edge{{Step: Element, Type: t.Underlying().(*types.Map).Elem(), Codec: SQL, IfSet: true}}}, true
	}
	if node, ok := indirect(t, mode); ok {
		return node, true
	}
	return converted(t, mode, driverValue)
}

// readModels is like writtenModels for a target. The library makes the elements, and what the pointers in it point to.
func readModels(t types.Type, mode Mode) (_ Node, ok bool) {
	if node, ok := indirectTarget(t, mode); ok {
		return node, true
	}
	if node, ok := converted(t, mode, sqlScan); ok {
		return node, true
	}
	if slice, ok := as[*types.Slice](t); ok {
		return targetsNode(slice.Elem(), mode|addressable), true
	}
	return Node{}, false
}

// dbField reads the tag that sqlx and pgx share.
func dbField(v *types.Var, tags reflect.StructTag) field {
	return columnField(v, tags.Get("db") == "-", embedsStruct(v))
}

func columnField(v *types.Var, isSkipped, isInlined bool) field {
	switch {
	case isSkipped:
		return field{role: skipped}
	case isInlined:
		return field{role: inlined}
	}
	return exportedField(v, "")
}

func lookSqlx(t types.Type, mode Mode, _ Env) Node {
	if node, ok := writtenModels(t, mode); ok {
		return node
	}
	// The query need not name every field, and a struct in a field may be there for the sake of its own.
	return recordNode(t, dbField, func(f field) Edge { return f.under(SQL, SQLOnlyValuers) })
}

func lookSqlxScan(t types.Type, mode Mode, _ Env) Node {
	if node, ok := readModels(t, mode); ok {
		return node
	}
	return recordNode(t, dbField, func(f field) Edge { return f.under(SqlxScan, addressable) })
}

// gormSettings reads a tag such as "serializer:json;not null". A setting without a value has its own name for one.
func gormSettings(tags reflect.StructTag) map[string]string {
	settings := map[string]string{}
	for setting := range strings.SplitSeq(strings.ToLower(tags.Get("gorm")), ";") {
		name, value, hasValue := strings.Cut(setting, ":")
		if !hasValue {
			value = name
		}
		settings[strings.TrimSpace(name)] = strings.TrimSpace(value)
	}
	return settings
}

// The bits that a field's tag adds to its mode, for the codec's own use.
const (
	asJSON Mode = BunColumn << (iota + 1)
	asGob
	asMsgpack
	asOther // it has a form that no codec describes
)

func gormField(reads bool) fieldRule {
	return func(v *types.Var, tags reflect.StructTag) field {
		settings := gormSettings(tags)
		isSkipped := settings["-"] == "-" || settings["-"] == "all"
		if reads {
			isSkipped = isSkipped || settings["->"] == "false"
		} else {
			isReadOnly := settings["->"] != "" && settings["<-"] == ""
			isSkipped = isSkipped || isReadOnly || settings["<-"] == "false"
		}
		form := gormForm(v.Type(), settings)
		isModel := form == Root && is[*types.Struct](deref(v.Type())) && !hasMethod(deref(v.Type()), driverValue)
		isEmbedded := v.Embedded() || settings["embedded"] != ""
		f := columnField(v, isSkipped || !v.Exported(), isEmbedded && isModel)
		f.name, f.mode = settings["column"]+v.Name(), form
		// A zero field gives way to its default.
		f.omitZero = settings["default"] != ""
		return f
	}
}

func gormForm(t types.Type, settings map[string]string) Mode {
	serializer := settings["serializer"]
	if settings["json"] != "" {
		serializer = settings["json"]
	}
	isOwnSerializer := answersTo(types.NewPointer(derefAll(t)), "Scan") && !hasMethod(derefAll(t), sqlScan)
	switch {
	case serializer == "":
		return Root
	case isOwnSerializer:
		return asOther
	case serializer == "json":
		return asJSON
	case serializer == "gob":
		return asGob
	}
	return asOther
}

func lookGorm(t types.Type, mode Mode, _ Env) Node {
	if node, ok := writtenModels(t, mode); ok {
		return node
	}
	if isOfStandard(t) {
		return Node{}
	}
	return recordNode(t, gormField(false), func(f field) Edge {
		f.omitZero = f.omitZero || mode.has(GormChanges)
		switch {
		case f.mode == asOther:
			return Edge{}
		case f.mode == asJSON:
			return f.under(JSON, Root)
		case f.mode == asGob:
			return f.under(Gob, Root)
		case hasMethod(deref(f.typ()), driverValue):
			return f.under(SQL, SQLOnlyValuers)
		case is[*types.Map](f.typ()), is[*types.Interface](f.typ()):
			return Edge{}
		}
		// An association is saved with its owner, unless it is zero.
		f.omitZero = true
		return f.under(Gorm, addressable)
	})
}

// lookGormScan leaves out associations, which are read only on request.
func lookGormScan(t types.Type, mode Mode, _ Env) Node {
	if node, ok := readModels(t, mode); ok {
		return node
	}
	return recordNode(t, gormField(true), func(f field) Edge {
		switch {
		case f.mode == asJSON:
			return f.filledBy(JSONDecode)
		case f.mode == asGob:
			return f.filledBy(GobDecode)
		case f.mode == Root && hasMethod(deref(f.typ()), sqlScan):
			return f.under(GormScan, addressable)
		}
		return Edge{}
	})
}

func bunField(reads bool) fieldRule {
	return func(v *types.Var, tags reflect.StructTag) field {
		options := map[string]string{}
		for i, option := range strings.Split(tags.Get("bun"), ",") {
			// A name comes first, and may be that of an option.
			if name, value, hasValue := strings.Cut(strings.TrimSpace(option), ":"); i > 0 || hasValue {
				options[name] = strings.ToLower(value)
			}
		}
		has := func(names ...string) bool {
			return slices.ContainsFunc(names, func(name string) bool { _, ok := options[name]; return ok })
		}
		isOnlyRead := !reads && has("scanonly")
		isSkipped := tags.Get("bun") == "-" || has("rel", "m2m") || isOnlyRead
		isInlined := embedsStruct(v) || has("embed") && is[*types.Struct](deref(v.Type()))
		f := columnField(v, isSkipped || v.Embedded() && !isInlined, isInlined)
		f.omitZero = has("nullzero", "default")
		switch column := options["type"]; {
		case has("msgpack"):
			f.mode = asMsgpack
		case has("array", "hstore", "multirange", "composite"), column == "hstore", strings.HasSuffix(column, "[]"):
			f.mode = asOther
		case column == "json", column == "jsonb":
			f.mode = asJSON
		}
		return f
	}
}

func lookBun(t types.Type, mode Mode, _ Env) Node {
	if mode.has(BunColumn) {
		return bunColumn(t, mode)
	}
	if m, ok := as[*types.Map](t); ok {
		return partNode(Element, m.Elem(), BunColumn)
	}
	if node, ok := writtenModels(t, mode); ok {
		return node
	}
	return recordNode(t, bunField(false), func(f field) Edge {
		switch {
		case f.mode == asOther:
			return Edge{}
		case f.mode == asMsgpack:
			return f.under(Msgpack, mode&addressable)
		case f.mode == asJSON && !hasMethod(deref(f.typ()), driverValue):
			return f.under(JSON, Root)
		}
		return f.under(Bun, BunColumn|mode&addressable)
	})
}

func bunColumn(t types.Type, mode Mode) Node {
	if node, ok := indirect(t, mode); ok {
		return node
	}
	if isOfStandard(t) || answersTo(types.NewPointer(t), "AppendQuery") {
		return Node{}
	}
	if node, ok := converted(t, mode, driverValue); ok {
		return node
	}
	switch {
	case !isComposite(t):
		return Node{}
	case hasMethod(t, marshalJSON): // bun keeps a pointer for the sake of that method, and the mode does not tell if there is one
		return handTo(JSON, t, mode&addressable)
	}
	return handTo(JSON, t, Root)
}

func isComposite(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Struct, *types.Map, *types.Slice, *types.Array:
		return true
	}
	return false
}

func lookBunScan(t types.Type, mode Mode, _ Env) Node {
	if node, ok := readModels(t, mode); ok {
		return node
	}
	if answersTo(types.NewPointer(t), "ScanRows") { // it is a bun.Model itself
		return Node{}
	}
	return recordNode(t, bunField(true), func(f field) Edge {
		switch column := derefAll(f.typ()); {
		case f.mode == asOther, f.mode == asMsgpack, isOfStandard(column):
		case hasMethod(column, sqlScan):
			return f.under(BunScan, addressable)
		case f.mode == asJSON, isDocument(column):
			return f.filledBy(JSONDecode)
		}
		return Edge{}
	})
}
