package snapshot

import (
	"go/token"
	"go/types"
)

// A Reader rebuilds the types of a table.
type Reader struct {
	// Row returns one of the table. It may be costly.
	Row func(Ref) Type
	// Imports returns a direct import by its path, or nil. Only those look the same in every host,
	// so any other package's types are rebuilt.
	Imports func(path string) *types.Package
	// Ignored, Notes and Summary hear of the rebuilt objects that have them.
	Ignored func(types.Object)
	Notes   func(types.Object, string)
	Summary func(*types.Func, int)

	types    map[Ref]types.Type
	unopened []Ref // named types that still lack their structure and methods
	busy     bool
}

// Type returns the type of a row, or nil for the zero Ref.
func (r *Reader) Type(ref Ref) types.Type {
	if ref == 0 {
		return nil
	}
	t := r.get(ref)
	if r.busy {
		return t
	}
	r.busy = true
	for ; len(r.unopened) > 0; r.unopened = r.unopened[1:] {
		r.open(r.unopened[0])
	}
	r.busy = false
	return t
}

func (r *Reader) get(ref Ref) types.Type {
	if ref == 0 {
		return types.Typ[types.Invalid]
	}
	if r.types == nil {
		r.types = map[Ref]types.Type{}
	}
	if r.types[ref] == nil {
		r.types[ref] = r.build(ref, r.Row(ref))
	}
	return r.types[ref]
}

func (r *Reader) list(refs []Ref) []types.Type {
	list := make([]types.Type, len(refs))
	for i, ref := range refs {
		list[i] = r.get(ref)
	}
	return list
}

func (r *Reader) build(ref Ref, row Type) types.Type {
	switch row.Kind {
	case named:
		return r.name(ref, row)
	case instance:
		if t, err := types.Instantiate(nil, r.get(row.Elem), r.list(row.List), false); err == nil {
			return t
		}
		return types.Typ[types.Invalid]
	case param:
		return types.NewTypeParam(types.NewTypeName(token.NoPos, nil, row.Name, nil), types.NewInterfaceType(nil, nil).Complete())
	case pointer:
		return types.NewPointer(r.get(row.Elem))
	case slice:
		return types.NewSlice(r.get(row.Elem))
	case array:
		return types.NewArray(r.get(row.Elem), int64(row.N))
	case mapping:
		return types.NewMap(r.get(row.List[0]), r.get(row.Elem))
	case channel:
		return types.NewChan(types.ChanDir(row.N), r.get(row.Elem))
	case signature:
		return r.signature(nil, ref)
	case structure:
		return r.structure(row)
	case iface:
		methods := make([]*types.Func, len(row.Members))
		for i, m := range row.Members {
			methods[i] = types.NewFunc(token.NoPos, packageOf(m), m.Name, r.signature(nil, m.Type))
		}
		return types.NewInterfaceType(methods, nil).Complete()
	}
	return types.Typ[row.N]
}

func (r *Reader) name(ref Ref, row Type) types.Type {
	scope := types.Universe
	if row.Path != "" {
		scope = types.NewScope(nil, token.NoPos, token.NoPos, "")
		if pkg := r.Imports(row.Path); pkg != nil && token.IsExported(row.Name) {
			scope = pkg.Scope()
		}
	}
	if obj, ok := scope.Lookup(row.Name).(*types.TypeName); ok {
		if t, ok := obj.Type().(*types.Named); ok && t.TypeParams().Len() == len(row.List) {
			return t
		}
	}
	obj := types.NewTypeName(token.NoPos, types.NewPackage(row.Path, row.Package), row.Name, nil)
	t := types.NewNamed(obj, types.Typ[types.Invalid], nil)
	var params []*types.TypeParam
	for _, p := range r.list(row.List) {
		params = append(params, p.(*types.TypeParam))
	}
	t.SetTypeParams(params)
	if row.Flag {
		r.Ignored(obj)
	}
	if row.Notes != "" {
		r.Notes(obj, row.Notes)
	}
	r.unopened = append(r.unopened, ref)
	return t
}

func (r *Reader) open(ref Ref) {
	row, t := r.Row(ref), r.types[ref].(*types.Named)
	t.SetUnderlying(r.get(row.Elem))
	for _, m := range row.Members {
		var receiver types.Type = t
		if m.Flag {
			receiver = types.NewPointer(t)
		}
		method := types.NewFunc(token.NoPos, t.Obj().Pkg(), m.Name, r.signature(types.NewParam(token.NoPos, nil, "", receiver), m.Type))
		t.AddMethod(method)
		if m.Summary != 0 {
			r.Summary(method, m.Summary)
		}
	}
}

func (r *Reader) signature(receiver *types.Var, ref Ref) *types.Signature {
	var row Type
	if ref != 0 {
		row = r.Row(ref)
	}
	vars := make([]*types.Var, len(row.List))
	for i, t := range r.list(row.List) {
		vars[i] = types.NewParam(token.NoPos, nil, "", t)
	}
	return types.NewSignatureType(receiver, nil, nil, types.NewTuple(vars[:row.N]...), types.NewTuple(vars[row.N:]...), row.Flag)
}

func (r *Reader) structure(row Type) *types.Struct {
	fields, tags := make([]*types.Var, len(row.Members)), make([]string, len(row.Members))
	for i, m := range row.Members {
		fields[i], tags[i] = types.NewField(token.NoPos, packageOf(m), m.Name, r.get(m.Type), m.Flag), m.Tag
		if m.Ignored {
			r.Ignored(fields[i])
		}
		if m.Notes != "" {
			r.Notes(fields[i], m.Notes)
		}
	}
	return types.NewStruct(fields, tags)
}

func packageOf(m Member) *types.Package {
	if m.Path == "" {
		return nil
	}
	return types.NewPackage(m.Path, "")
}
