package report

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/typename"
)

// remedyFor returns the usual way out of a fault, as far as its path shows it.
func remedyFor(c culprit.Culprit, from *types.Package) string {
	switch c.Kind {
	case codec.Machinery:
		return skipRemedy(c)
	case codec.NoAddress, codec.NilTarget:
		if c.Codec.Decodes {
			return "pass a pointer"
		}
		return "encode it through a pointer"
	case codec.ErrorText:
		return "send the text of its Error method"
	case codec.Opaque:
		return exportRemedy(c, from)
	case codec.Unregistered:
		return "register the type with gob.Register"
	case codec.UnregisteredInput:
		return "call gob.Register in this program too, for each type that is sent"
	case codec.Cycle:
		return leaveOut(c.Codec) + ", or send an ID in its place"
	case codec.WriteOnly:
		return "start its name with a capital letter, or remove it"
	case codec.BadKey:
		return "use strings as keys, or a slice of key and value pairs in place of the map"
	case codec.Synchronized:
		return "copy what it holds, as its Load or Range method gives it, into a plain value, and encode that"
	case codec.Eclipsed:
		return "give the embedded field a name, as in `At time.Time` for `time.Time`"
	case codec.NameClash:
		return "give each of these fields a name of its own, in its tag or in the struct"
	case codec.Recursion:
		return "convert it to a type without that method first, as in `type plain T`, and pass that"
	}
	switch {
	case c.When == codec.IfNil:
		return "set it before the call"
	case c.Path.LastField() < 0:
		return "pass a value of a type that " + c.Codec.Name + " supports"
	}
	return "change the field's type or tag to one that " + c.Codec.Name + " supports, or " + leaveOut(c.Codec)
}

func skipRemedy(c culprit.Culprit) string {
	i := c.Path.LastField()
	if i < 0 {
		return "leave it out, and send only data"
	}
	field := c.Path.Steps[i].Field
	switch {
	case field.Pkg() != nil && typename.IsStandard(field.Pkg().Path()):
		return "encode only the parts that you need"
	case plainlySet(c, i):
		return "send data that the receiver can rebuild it from"
	case c.Codec.Tag == "" && field.Embedded():
		return "give the field an unexported name"
	}
	return leaveOut(c.Codec)
}

// isLeftOut reports whether the way out of a fault is to leave its field out.
func isLeftOut(c culprit.Culprit) bool {
	i := c.Path.LastField()
	if c.Kind != codec.Machinery || i < 0 || inInterface(c.Path) {
		return false
	}
	return !isStandard(homeOf(c.Path, i)) && !plainlySet(c, i)
}

// inInterface reports whether a path ends within an interface's content, with no field below that.
func inInterface(path culprit.Path) bool {
	return slices.ContainsFunc(path.Steps[path.LastField()+1:], func(step culprit.Step) bool { return step.Kind == codec.Content })
}

// homeOf returns the package that declares the field of a step, or nil. An exported one that is rebuilt from a fact has only its struct's.
func homeOf(path culprit.Path, step int) *types.Package {
	if owner := shape.Named(path.Owner(step)); owner != nil && path.Steps[step].Field.Pkg() == nil {
		return owner.Obj().Pkg()
	}
	return path.Steps[step].Field.Pkg()
}

func isStandard(pkg *types.Package) bool { return pkg != nil && typename.IsStandard(pkg.Path()) }

func leaveOut(codecs ...*codec.Codec) string {
	var tags string
	for _, c := range codecs {
		if c.Tag == "" {
			return "unexport the field or leave it out"
		}
		tags += c.Tag + `:"-" `
	}
	return "tag the field " + tags + "to leave it out"
}

func exportRemedy(c culprit.Culprit, from *types.Package) string {
	t := c.Path.Pointee()
	switch {
	case c.Codec.Decodes:
		return "export its fields or give it an unmarshaler"
	case isService(t):
		return "encode the data that its methods return, not the " + typename.Short(t, from) + " itself"
	}
	return "export its fields or give it a marshaler"
}

// isService reports whether a type hides its fields on purpose: it has exported methods, and either guards or
// drives something, or is used through a pointer and hands out its data. A tag shows that the fields are meant as data.
func isService(t types.Type) bool {
	structure, ok := t.Underlying().(*types.Struct)
	if !ok {
		return false
	}
	drives := false
	for i := range structure.NumFields() {
		if structure.Tag(i) != "" {
			return false
		}
		drives = drives || isMovingPart(structure.Field(i).Type())
	}
	onValue := types.NewMethodSet(t)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		fn := method.Obj()
		handsOut := onValue.Lookup(fn.Pkg(), fn.Name()) == nil && isGetter(method.Type())
		if fn.Exported() && (drives || handsOut) {
			return true
		}
	}
	return false
}

func isMovingPart(t types.Type) bool {
	t = culprit.Path{Root: types.Unalias(t)}.Pointee()
	switch under := t.Underlying().(type) {
	case *types.Chan, *types.Signature:
		return true
	case *types.Interface:
		return !under.Empty()
	}
	named, ok := t.(*types.Named)
	return ok && (codec.IsResource(t) || named.Obj().Pkg().Path() == "sync")
}

// isGetter reports whether t is a func that takes nothing and returns one value.
func isGetter(t types.Type) bool {
	sig, ok := t.Underlying().(*types.Signature)
	return ok && sig.Params().Len() == 0 && sig.Results().Len() == 1
}

// plainlySet reports whether the call gives a value to the field of that step.
func plainlySet(c culprit.Culprit, field int) bool {
	v := c.Value
	if field < len(c.Path.Steps)-1 {
		return c.IfSet <= field
	}
	return !v.MaybeZero() || v.Set || len(v.Funcs)+len(v.Holds) > 0 || v.IsOwn()
}
