package culprit

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// expand gives a node its fault and its links.
func (k *walk) expand(n *node) {
	if n.Value.IsNone() || n.ContentsOnly && n.Value == value.Any {
		return
	}
	switch t := n.Type.(type) {
	case *types.TypeParam:
		n.marks |= hasParam
		if !n.ContentsOnly && n.Value.Unknown != value.Guarded {
			n.hole = true
			n.marks |= loose
		}
		return
	case *types.Named:
		if k.ignored(t.Obj()) {
			return
		}
		n.standard = standard(t)
		n.resource = n.standard && codec.IsResource(t)
		if k.options.Suspect != nil && !n.standard && k.options.Suspect(t) {
			n.marks |= loses
		}
	}
	if n.Type.Underlying() == types.Typ[types.Invalid] { // cut from a fact
		return
	}
	whole := n
	if n.Value == value.Any || k.typesOnly {
		n.look = new(n.Codec.Look(n.Type, n.Mode, k.options.Env))
	} else {
		whole = k.typeNode(n.Type, n.Codec, n.Mode)
		n.look = whole.look
		if k.standsForType(n, whole) {
			return
		}
	}
	if n.look.Calls != nil {
		n.marks |= hasCall
		if n.Value != value.Any && n.Value != value.Zero || n.isGenericColumn() {
			n.marks |= loose
		}
		mayEncode := !n.Codec.Decodes || n.Codec.Columns
		if !n.standard && mayEncode && wraps(n.Type) {
			n.marks |= doubtful
		}
	}
	content := slices.IndexFunc(n.look.Edges, func(e codec.Edge) bool { return e.Step == codec.Content })
	if content >= 0 {
		k.expandInterface(n, n.look.Edges[content])
		return
	}
	if k.judge(n, n.look.Fault) && n.fault.Verdict == codec.Fails && n.fault.When != codec.IfUnregistered {
		return
	}
	for _, e := range n.look.Edges {
		k.follow(n, e)
	}
	k.linkExtras(n, whole)
}

// isGenericColumn reports whether the node's type is like JSON[Settings], whose type argument alone may be at fault.
func (n *node) isGenericColumn() bool {
	named, ok := n.Type.(*types.Named)
	return ok && n.Codec.Columns && !n.standard && named.TypeArgs().Len() > 0
}

// wraps reports whether a type's marshaler may encode something that the type does not show.
func wraps(t types.Type) bool {
	if named, ok := t.(*types.Named); ok && named.TypeArgs().Len() > 0 {
		return true
	}
	return hidesAny(t, bound.HiddenDepth)
}

// hidesAny reports whether t has an any near its top. Below the outermost struct, only unexported fields count.
func hidesAny(t types.Type, depth int) bool {
	switch u := t.Underlying().(type) {
	case *types.Interface:
		return u.Empty()
	case *types.Struct:
		for field := range u.Fields() {
			counts := !field.Exported() || depth == bound.HiddenDepth
			if depth > 0 && counts && hidesAny(field.Type(), depth-2) {
				return true
			}
		}
	case interface{ Elem() types.Type }:
		return depth > -2 && hidesAny(u.Elem(), depth-1)
	}
	return false
}

func (k *walk) ignored(obj types.Object) bool {
	return k.options.Ignored != nil && k.options.Ignored(obj)
}

// standsForType handles a value of which nothing is in view: it is as good or bad as its type,
// and whoever supplies it may know more.
func (k *walk) standsForType(n, whole *node) bool {
	if !n.Value.Plain() || n.Value.Given {
		return false // something of it is in view
	}
	if shape.Is[*types.Pointer](n.Type) || types.IsInterface(n.Type) {
		return false // what lies behind it decides
	}
	for _, in := range n.Value.From {
		if !in.Sym.FromCaller() {
			continue
		}
		// A caller walks with its own idea of the type, so that must be this one: no conversion, no type parameter.
		same := in.Sym.Type != nil && types.Identical(in.Sym.Type, n.Type)
		if whole.marks&hasParam != 0 || !same && whole.marks&hasOpen != 0 {
			return false
		}
	}
	if whole.look.Calls != nil || !n.Value.MaybeZero() && whole.look.Fault.When == codec.IfSet {
		return false
	}
	if len(n.Value.From) > 0 && whole.marks&doubtful != 0 {
		n.hole = true
		n.marks |= loose
	}
	if !n.ContentsOnly || whole.marks&hasStored != 0 && isOutOfView(n.Value) {
		n.links = []link{{to: whole, forStored: n.ContentsOnly}}
	}
	return true
}

// judge gives the node a fault if that applies to its value, and reports whether it does.
func (k *walk) judge(n *node, fault codec.Fault) bool {
	if fault.Verdict == codec.Fine {
		return false
	}
	n.marks |= doubtful
	applies := true
	switch v := n.Value; fault.When {
	case codec.IfSet:
		applies, n.maybe = HasData(n.Type, v), v.MaybeZero()
	case codec.IfNil:
		applies = !v.MaybeSet()
	case codec.IfMayBeNil:
		applies, n.maybe = v.MaybeZero(), true
	case codec.IfGiven:
		applies = v.Given || k.options.Strict
	case codec.IfStrict:
		applies = k.options.Strict
	}
	if !applies {
		return false
	}
	if n.maybe && needsWitness(fault, n.Type) {
		n.marks |= unproven
	}
	n.fault = fault
	reported := !n.ContentsOnly && (fault.Verdict == codec.Fails || k.options.Loses)
	switch {
	case !reported:
		n.fault.Why = "" // it still ends the walk
	case fault.Verdict == codec.Fails:
		n.marks |= fails
	default:
		n.marks |= loses
	}
	return true
}

// needsWitness reports whether a fault that depends on a value counts only where something is seen to set that value.
func needsWitness(fault codec.Fault, t types.Type) bool {
	switch {
	case shape.IsError(t):
		return true
	case fault.Verdict != codec.Loses:
		return false
	case fault.Kind == codec.Opaque: // the struct's tags show that it is meant to be sent
		return false
	case codec.IsContext(t): // it rides along in a request, and nobody misses it in the output
		return true
	}
	// Nobody means to send a lock, channel, func or resource.
	return !codec.IsMachinery(t) && !codec.IsMachinery(shape.Core(t))
}

// HasData reports whether v may be neither zero nor empty.
func HasData(t types.Type, v *value.Value) bool {
	switch t.Underlying().(type) {
	case *types.Map, *types.Slice:
		return v.Part(value.Pointee).HasElements()
	}
	return v.MaybeSet()
}

// hasExportedData reports whether an exported field of the struct v may hold data.
func hasExportedData(t types.Type, v *value.Value) bool {
	st := t.Underlying().(*types.Struct)
	for i := range st.NumFields() {
		f, part := st.Field(i), v.Part(value.Step{Kind: value.Field, N: i})
		if !f.Exported() || !HasData(f.Type(), part) {
			continue
		}
		if isZero, _ := value.Method(f.Type(), "IsZero"); part.Plain() || isZero != nil {
			return true // its parts are not in view, or do not decide
		}
		if !codec.ShowsField(f.Type()) || hasExportedData(f.Type(), part) {
			return true
		}
	}
	return false
}

func (k *walk) expandInterface(n *node, e codec.Edge) {
	v := n.Value
	live := codec.IsLive(n.Type) || n.look.Fault.Verdict != codec.Fine && n.look.Fault.When != codec.IfNil
	if !live || n.look.Fault.Verdict != codec.Fine {
		n.marks |= doubtful
	}
	if live && n.ContentsOnly {
		return
	}
	mayHoldAnything := v.Unknown != value.Guarded && (v.Unknown != value.Known || slices.ContainsFunc(v.From, unexamined))
	if n.look.Fault.When == codec.IfNil || mayHoldAnything {
		k.judge(n, n.look.Fault)
	}
	if len(v.From) > 0 {
		n.hole = true
		n.marks |= loose
	}
	if !live {
		n.marks |= hasOpen
		n.gap = v.Unknown
		for _, in := range v.From {
			if !in.Sym.FromCaller() {
				n.gap = max(n.gap, in.Sym.Root.Gap, value.Unseen)
			} else if in.Sym.After(value.Returned) != nil {
				n.gap = max(n.gap, value.Result)
			}
		}
		if n.gap != value.Known {
			n.marks |= hasGap
		}
	}
	k.linkContents(n, e)
}

// unexamined reports whether the code has not found out more about an interface's content than its static type says.
func unexamined(in value.Input) bool {
	c, _ := in.When.On(in.Sym)
	return len(c.In) == 0 && !in.BehindOpaqueGuard()
}

func (k *walk) linkContents(n *node, e codec.Edge) {
	for _, h := range n.Value.Holds {
		to := k.node(nodeKey{Type: h.Type, Value: h.Value, Codec: codecOf(e, n.Codec), Mode: e.Mode, ContentsOnly: h.Checked})
		n.links = append(n.links, link{steps: []Step{{Kind: codec.Content, Type: h.Type}}, to: to})
	}
}
