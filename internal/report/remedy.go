package report

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules/rule"
	"github.com/serialvet/serialvet/internal/typename"
)

// An adviser words the way out of a fault for a reader of one package.
type adviser struct {
	from *types.Package
	// canEdit reports whether the reader can change a package. No remedy asks for an edit in another.
	canEdit func(*types.Package) bool
}

// remedy returns the usual way out of a fault, as far as its path shows it.
func (a adviser) remedy(c culprit.Culprit) string {
	if isUncalled(c) {
		return forgottenCall(c)
	}
	switch c.Kind {
	case codec.NoAddress:
		return a.addressRemedy(c)
	case codec.NilTarget:
		return nilTargetRemedy(c, a.from)
	case codec.ErrorText:
		return "send the text of its Error method"
	case codec.Opaque:
		return a.opaqueRemedy(c)
	case codec.Unregistered:
		return "register the type with gob.Register"

	case codec.Synchronized:
		return "copy what it holds, as its Load or Range method gives it, into a plain value, and encode that"
	case codec.Recursion:
		return "convert it to a type without that method first, as in `type plain T`, and pass that"
	}
	if a.liesInForeignField(c) && c.When != codec.IfUnregistered { // the program can register a type for any field
		return a.foreignRemedy(c)
	}
	switch c.Kind {
	case codec.Machinery:
		return machineryRemedy(c)
	case codec.OfRule:
		return c.Remedy
	case codec.BadKey:
		return "use strings as keys, or a slice of key and value pairs in place of the map"
	case codec.Eclipsed:
		return nameEmbedded(c)
	case codec.NameClash:
		return "give each of these fields a name of its own, in its tag or in the struct"
	}
	return otherRemedy(c)
}

func otherRemedy(c culprit.Culprit) string {
	switch {
	case len(c.Embedded) > 0:
		return "start the name of the embedded type with a capital letter, or declare its fields in the struct itself"
	case c.When == codec.IfNil && c.Codec.Decodes:
		return "give it a concrete type, or store the address of a value of the expected type in it before decoding"
	case c.When == codec.IfNil:
		return "it is nil at this call: give it a value first, or do not encode it while it is nil"
	case c.Path.LastField() < 0 || inInterface(c.Path):
		return "pass a value of a type that " + c.Codec.Name + " supports"
	case !c.Path.Field().Exported():
		return "if the reader needs it, send its data in an exported field"
	case c.Codec.Tag == "":
		return "change the field's type to one that " + c.Codec.Name + " supports, or encode a struct that lacks the field"
	}
	return "change the field's type or tag to one that " + c.Codec.Name + " supports, or " + rule.LeaveOut(c.Codec)
}

func nameEmbedded(c culprit.Culprit) string {
	if len(c.Embedded) == 0 || codec.QualifiedName(shape.Pointee(c.Embedded[len(c.Embedded)-1].Type())) == "time.Time" {
		return "give the embedded field a name, as in `At time.Time` for `time.Time`"
	}
	return "give the embedded field a name, so that its methods do not speak for the whole struct"
}

// addressRemedy says where the address is needed. That of the interface or map around the value would not help.
func (a adviser) addressRemedy(c culprit.Culprit) string {
	steps := c.Path.Steps
	for i := len(steps) - 1; i >= 0; i-- {
		outer := culprit.Path{Root: c.Path.Root, Steps: steps[:i]}
		held := typename.Short(steps[i].Type, a.from)
		switch {
		case steps[i].Kind == codec.Content && i > 0:
			return storeAddress(held, outer.Spell(a.from))
		case steps[i].Kind == codec.Element && shape.Is[*types.Map](outer.Pointee()):
			return addressInMap(held, shape.IsInterface(steps[i].Type), outer.Spell(a.from))
		}
	}
	if c.Codec.Decodes {
		return "pass a pointer"
	}
	return "encode it through a pointer"
}

func addressInMap(element string, isInterface bool, place string) string {
	if isInterface {
		return "store the value's address in " + place + ", with &"
	}
	return "store *" + element + " in " + place + " in place of " + element + ", since the elements of a map have no address"
}

func storeAddress(held, place string) string {
	return "store a *" + held + " in " + place + ", with & where the " + held + " is put there; an interface holds only a copy"
}

func nilTargetRemedy(c culprit.Culprit, from *types.Package) string {
	if shape.Is[*types.Map](c.Path.Type()) {
		return "make the map first, or pass its address"
	}
	return "give the decoder something to fill: set it to `new(" + typename.Short(shape.Pointee(c.Path.Type()), from) + ")` first"
}

func (a adviser) opaqueRemedy(c culprit.Culprit) string {
	t := c.Path.Pointee()
	name := typename.Short(t, a.from)
	named := shape.Named(t)
	isForeign := named != nil && !a.canEdit(named.Obj().Pkg())
	switch {
	case isForeign && c.Codec.Decodes:
		return "decode into a struct of your own, and build the " + name + " from that"
	case c.Codec.Decodes:
		return "export its fields or give it an unmarshaler"
	case isForeign || isService(t):
		return "encode the data that its methods return, not the " + name + " itself"
	}
	return "export its fields or give it a marshaler"
}

// liesInForeignField reports whether the thing to mend is the declaration of a field that the reader cannot edit.
func (a adviser) liesInForeignField(c culprit.Culprit) bool {
	switch c.Kind {
	case codec.NoAddress, codec.ErrorText, codec.Opaque, codec.Synchronized, codec.Unregistered:
		return false // the value or its type is to mend
	}
	last := c.Path.LastField()
	if last < 0 || inInterface(c.Path) || c.When == codec.IfNil {
		return false
	}
	if len(c.Embedded) > 0 {
		return !a.canEdit(c.Embedded[0].Pkg())
	}
	return !a.canEdit(homeOf(c.Path, last))
}

// ownField returns the last step that is a field which the reader can edit, with no interface after it, or -1.
func (a adviser) ownField(path culprit.Path) int {
	for i := len(path.Steps) - 1; i >= 0 && path.Steps[i].Kind != codec.Content; i-- {
		if path.Steps[i].Field != nil && a.canEdit(homeOf(path, i)) {
			return i
		}
	}
	return -1
}

func (a adviser) foreignRemedy(c culprit.Culprit) string {
	own := a.ownField(c.Path)
	foreign := c.Path.LastField() // the first field of the foreign part
	for i := foreign; i > own && c.Path.Steps[i].Kind != codec.Content; i-- {
		if c.Path.Steps[i].Field != nil {
			foreign = i
		}
	}
	remedy := typename.Short(c.Path.Owner(foreign), a.from) + " is not yours to change, so "
	if c.Codec.Decodes {
		remedy += "decode into a struct of your own that has the parts that you need"
	} else {
		remedy += "copy the parts that you need into a struct of your own, and encode that"
	}
	if own < 0 || c.Codec.Tag == "" {
		return remedy
	}
	return remedy + ", or tag " + a.fieldName(c.Path, own) + " " + c.Codec.Tag + `:"-" to leave it out`
}

func (a adviser) fieldName(path culprit.Path, step int) string {
	return typename.Short(path.Owner(step), a.from) + "." + path.Steps[step].Field.Name()
}
