package rule

import (
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// Of returns the rule of a culprit in a value that meets an encoder or decoder.
func Of(c culprit.Culprit) *Rule {
	switch c.Kind {
	case codec.Cycle:
		return &Cycle
	case codec.WriteOnly:
		return &Unexported
	case codec.UnregisteredInput:
		return &UnregisteredInput
	case codec.Recursion:
		return &RecursiveMarshaler
	}
	switch {
	case c.When == codec.IfUnregistered:
		return &Unregistered
	case c.Codec.Decodes:
		return &DecodeTarget
	case c.Verdict == codec.Fails:
		return &Unsupported
	}
	return ofLoss(c)
}

func ofLoss(c culprit.Culprit) *Rule {
	switch c.Kind {
	case codec.ErrorText:
		return &LostError
	case codec.NoAddress:
		return &SkippedMarshaler
	case codec.Opaque, codec.Synchronized:
		return &NothingExported
	case codec.NameClash, codec.Eclipsed:
		return &LostField
	}
	if c.Kind == codec.Machinery || codec.IsMachinery(c.Path.Type()) || codec.IsLive(c.Path.Type()) {
		return &LostResource
	}
	return &LostField
}
