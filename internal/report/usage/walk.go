package usage

import (
	"cmp"
	"go/types"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// A visit is a type that meets a codec, or code that is not followed. Each is made once, so the work is linear in the types.
type visit struct {
	t     types.Type
	codec *codec.Codec
	// fillable says that a decoder could store into it.
	fillable bool
}

// isSkippable reports whether a fix might tag a field.
func isSkippable(field *types.Var) bool {
	if !field.IsField() || !field.Exported() || shape.InStandard(field) {
		return false
	}
	return IsMachinery(field.Type())
}

// IsMachinery reports whether t is a lock, channel, func or resource, or a collection of those.
func IsMachinery(t types.Type) bool {
	for _, level := range Levels(t) {
		if codec.IsMachinery(level) {
			return true
		}
	}
	return false
}

// Levels returns t and the types behind its pointers, lists and maps: map[string][]T, []T and T.
func Levels(t types.Type) []types.Type {
	levels := []types.Type{t}
	for len(levels) <= bound.Levels { // `type S []S` has no end
		outer, ok := t.Underlying().(interface{ Elem() types.Type })
		if !ok || shape.Is[*types.Chan](t) {
			break
		}
		t = outer.Elem()
		levels = append(levels, t)
	}
	return levels
}

func (f *finder) walk(v visit) {
	v.t = types.Unalias(v.t)
	if _, isBasic := v.t.(*types.Basic); isBasic || f.seen[v] {
		return
	}
	f.seen[v] = true
	if named, ok := v.t.(*types.Named); ok {
		if shape.IsStandard(named) && named.TypeArgs().Len() == 0 {
			return
		}
		if v.fillable && codec.WritesOneWay(named) {
			f.noteDecoded(named.Obj(), v)
		}
	}
	switch t := v.t.Underlying().(type) {
	case *types.Struct:
		for field := range t.Fields() {
			f.walkField(field, v)
		}
	case *types.Array:
		f.walk(visit{t.Elem(), v.codec, v.fillable})
	case *types.Map:
		f.walk(visit{t.Key(), v.codec, true})
		f.walk(visit{t.Elem(), v.codec, true})
	case interface{ Elem() types.Type }:
		f.walk(visit{t.Elem(), v.codec, true})
	case *types.Signature: // a framework decodes the parameters of a handler
		for param := range t.Params().Variables() {
			f.walk(visit{param.Type(), nil, true})
		}
	}
}

func (f *finder) walkField(field *types.Var, v visit) {
	if isSkippable(field) {
		f.noteDecoded(field, v)
		f.noteWritten(field, v.codec)
	}
	isVisible := field.Exported() || field.Embedded()
	if isVisible && !shape.Is[*types.Signature](field.Type()) {
		f.walk(visit{field.Type(), v.codec, v.fillable})
	}
}

func (f *finder) noteDecoded(obj types.Object, v visit) {
	switch {
	case !v.fillable:
	case v.codec == nil:
		f.note(obj, finding.MayDecode, "", f.by)
	case !v.codec.Decodes:
	case v.codec.Framework: // the request picks the decoder
		f.note(obj, finding.Decodes, "", f.by)
	default:
		// A codec without tags goes by its name, which is no key of a tag.
		f.note(obj, finding.Decodes, cmp.Or(v.codec.Tag, v.codec.Name), f.by)
	}
}

// noteWritten notes an encoder that has a form for a field, as ugorji/codec has for a channel.
func (f *finder) noteWritten(field *types.Var, c *codec.Codec) {
	if c == nil || c.Decodes || c.Framework {
		return
	}
	walker := culprit.NewWalker(culprit.Options{Loses: true, Strict: true})
	if c.Tag == "" || walker.Check(culprit.Query{Type: field.Type(), Value: value.Any, Codec: c}).Bad() {
		return
	}
	f.note(field, finding.Writes, c.Tag, f.by)
	if c.FallbackTag != "" {
		f.note(field, finding.Writes, c.FallbackTag, f.by)
	}
}
