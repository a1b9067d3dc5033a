package rules

import (
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// NameOf returns the name of a culprit's rule.
func NameOf(c culprit.Culprit) string {
	switch {
	case c.Rule != "":
		return c.Rule
	case c.Kind == codec.Recursion:
		return rule.RecursiveMarshaler.Name
	case c.When == codec.IfUnregistered:
		return rule.Unregistered.Name
	case c.Codec.Decodes:
		return rule.DecodeTarget.Name
	case c.Verdict == codec.Fails:
		return rule.Unsupported.Name
	}
	return ofLoss(c).Name
}

func ofLoss(c culprit.Culprit) *rule.Rule {
	switch c.Kind {
	case codec.ErrorText:
		return &rule.LostError
	case codec.NoAddress:
		return &rule.SkippedMarshaler
	case codec.Opaque, codec.Synchronized:
		return &rule.NothingExported
	case codec.NameClash, codec.Eclipsed:
		return &rule.LostField
	}
	if c.Kind == codec.Machinery || codec.IsMachinery(c.Path.Type()) || codec.IsLive(c.Path.Type()) {
		return &rule.LostResource
	}
	return &rule.LostField
}
