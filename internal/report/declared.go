package report

import (
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/formats/catalog"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// AddDeclared adds a culprit that stands on a declaration. A field is named once, and its fix and remedy cover all the tags under which it is at fault.
func (r *Report) AddDeclared(pass *analysis.Pass, found culprit.Culprit) {
	i := slices.IndexFunc(r.Culprits, func(old Culprit) bool { return old.Found.Path.Field() == found.Path.Field() })
	if i < 0 {
		r.Culprits = append(r.Culprits, Word(pass, found, ""))
		return
	}
	c := &r.Culprits[i]
	codecs := []*codec.Codec{c.Found.Codec}
	for _, other := range c.underOtherTags {
		codecs = append(codecs, other.Codec)
	}
	if slices.Contains(codecs, found.Codec) {
		return
	}
	c.underOtherTags = append(c.underOtherTags, found)
	if isLeftOut(c.Found) && !isPayload(found.Path.Pointee()) && catalog.InModule(pass, homeOf(found.Path, found.Path.LastField())) {
		c.Remedy = rule.LeaveOut(append(codecs, found.Codec)...)
	}
}
