package tagged

import (
	"go/types"
	"reflect"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// A tag is the key of a struct tag with the encoders that read it, the commonest first.
type tag struct {
	key       string
	libraries []*codec.Codec
	keys      []string // of all the tags
}

func tags() (all []tag) {
	var keys []string
	for _, c := range codec.All() {
		if c.Tag == "" || c.Decodes || c.Framework {
			continue
		}
		i := slices.IndexFunc(all, func(t tag) bool { return t.key == c.Tag })
		if i < 0 {
			i = len(all)
			all = append(all, tag{key: c.Tag})
			keys = append(keys, c.Tag)
		}
		all[i].libraries = append(all[i].libraries, c)
	}
	for i := range all {
		all[i].keys = keys
	}
	return all
}

// isOn reports whether a struct's tags say that it is encoded under this key.
// A tag that only skips a field does not, if other fields are tagged for another encoder:
//
//	Size int    `json:"size"`
//	Body []byte `json:"-" xml:"-"`
func (t tag) isOn(typ types.Type) bool {
	writes := func(key string) bool { return hasTag(typ, key, func(text string) bool { return text != "-" }) }
	return hasTag(typ, t.key, func(string) bool { return true }) && (writes(t.key) || !slices.ContainsFunc(t.keys, writes))
}

// hasTag reports whether some field of a struct has such a tag, also in the unnamed structs that it spells out
// and the unexported ones that it embeds.
func hasTag(typ types.Type, key string, counts func(text string) bool) bool {
	structure, ok := typ.Underlying().(*types.Struct)
	for i := 0; ok && i < structure.NumFields(); i++ {
		if text, has := reflect.StructTag(structure.Tag(i)).Lookup(key); has && counts(text) {
			return true
		}
		field := structure.Field(i)
		_, unnamed := field.Type().(*types.Struct)
		promotes := field.Embedded() && !field.Exported() && !shape.Is[*types.Pointer](field.Type())
		if (unnamed || promotes) && hasTag(field.Type(), key, counts) {
			return true
		}
	}
	return false
}

// names reports whether the field of step i is given a name by the tag, and so is meant to be written.
func (t tag) names(path culprit.Path, i int) bool {
	name, _, _ := strings.Cut(path.Tag(i).Get(t.key), ",")
	return name != ""
}

// belongsToInner reports whether a fault lies in a tagged generic type whatever its type arguments, and so is reported there.
func (t tag) belongsToInner(path culprit.Path) bool {
	for i, step := range slices.Backward(path.Steps[1:]) {
		if step.Field == nil {
			continue
		}
		if dependsOnTypeArgument(step.Field) && shape.IsTypeParam(shape.Core(step.Field.Origin().Type())) {
			return false
		}
		if owner := shape.Named(path.Owner(i + 1)); owner != nil && t.isOn(owner) {
			return true
		}
	}
	return false
}

// isCertain reports whether the declaration alone shows that a culprit is a mistake.
func (t tag) isCertain(c culprit.Culprit, pkg *types.Package) bool {
	last := c.Path.LastField()
	field, leaf := c.Path.Steps[last].Field, c.Path.Type()
	if !field.Exported() || t.liesBehindOptional(c.Path) {
		return false
	}
	switch {
	case isLock(leaf):
		return !field.Embedded() && field.Pkg() == pkg
	case isResource(leaf) || c.Kind == codec.Synchronized:
		return t.names(c.Path, last) || c.Verdict == codec.Fails && c.IfSet == 0
	case c.Verdict != codec.Fails: // any other loss may be meant
		return false
	case types.IsInterface(leaf): // only its content decides
		return false
	}
	// A nil func that its tag omits is fine. So is an empty map or slice, but nobody declares one to leave it empty.
	switch field.Type().Underlying().(type) {
	case *types.Map, *types.Slice, *types.Array:
		return true
	}
	return c.IfSet <= last
}

// liesBehindOptional reports whether a path goes on through a pointer that no tag names. That may well stay nil:
//
//	Client *sdk.Client
func (t tag) liesBehindOptional(path culprit.Path) bool {
	for i, step := range path.Steps[:path.LastField()] {
		if step.Field != nil && shape.Is[*types.Pointer](step.Type) && !t.names(path, i) {
			return true
		}
	}
	return false
}

func isLock(t types.Type) bool {
	return codec.IsMachinery(t) && strings.HasPrefix(codec.QualifiedName(shape.Pointee(t)), "sync.")
}

func isResource(t types.Type) bool {
	return codec.IsMachinery(t) && !shape.Is[*types.Chan](t) && !shape.Is[*types.Signature](t)
}
