package rule

import (
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// Of returns the rule of a culprit in a value that meets an encoder or decoder.
func Of(c culprit.Culprit) *Rule {
	switch {
	case c.Remedy == codec.BreakCycle:
		return &Cycle
	case c.Remedy == codec.ExportField:
		return &Unexported
	case c.Remedy == codec.RegisterInput:
		return &UnregisteredInput
	case c.When == codec.IfUnregistered:
		return &Unregistered
	case c.Remedy == codec.ShedMethods:
		return &RecursiveMarshaler
	case c.Codec.Decodes:
		return &DecodeTarget
	case c.Verdict == codec.Fails:
		return &Unsupported
	}
	return ofLoss(c)
}

func ofLoss(c culprit.Culprit) *Rule {
	switch c.Remedy {
	case codec.UseText:
		return &LostError
	case codec.PassPointer:
		return &SkippedMarshaler
	case codec.Export, codec.CopyOut:
		return &NothingExported
	case codec.Rename, codec.NameEmbedded:
		return &LostField
	}
	if c.Remedy == codec.Skip || codec.IsMachinery(c.Path.Type()) || codec.IsLive(c.Path.Type()) {
		return &LostResource
	}
	return &LostField
}
