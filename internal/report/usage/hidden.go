package usage

import (
	"go/types"
	"reflect"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// A member is an exported field of a struct, or of one that it embeds.
type member struct {
	field *types.Var
	tag   reflect.StructTag
}

// addHidden adds the fields that share a name with another. To skip one may bring the other out:
//
//	type Task struct {
//		Base          // has a Done too
//		Done chan int
//	}
func (f *finder) addHidden(declared types.Object) {
	if declared == nil {
		return
	}
	members := membersOf(declared.Type(), map[types.Type]bool{})
	for _, m := range members {
		if !isSkippable(m.field) {
			continue
		}
		if slices.ContainsFunc(members, func(other member) bool { return other.field != m.field && other.isCalled(m.field.Name()) }) {
			f.note(m.field, finding.Hides, "", shape.Name(nil, declared))
		}
	}
}

func membersOf(t types.Type, seen map[types.Type]bool) (members []member) {
	structure, ok := shape.Pointee(t).Underlying().(*types.Struct)
	if !ok || seen[structure] {
		return nil
	}
	seen[structure] = true
	for i := range structure.NumFields() {
		field := structure.Field(i)
		if field.Exported() {
			members = append(members, member{field, reflect.StructTag(structure.Tag(i))})
		}
		if field.Embedded() {
			members = append(members, membersOf(field.Type(), seen)...)
		}
	}
	return members
}

// isCalled reports whether some codec may give the field that name. Some ignore case.
func (m member) isCalled(name string) bool {
	if strings.EqualFold(m.field.Name(), name) {
		return true
	}
	return m.tag != "" && slices.ContainsFunc(codec.All(), func(c *codec.Codec) bool {
		tagged, _, _ := strings.Cut(m.tag.Get(c.Tag), ",")
		return strings.EqualFold(tagged, name)
	})
}
