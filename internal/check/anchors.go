package check

import (
	"github.com/serialvet/serialvet/internal/anchor"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

// anchorRecords lets an importer that finds a fault in a record's value name the line to mend.
func (c *checker) anchorRecords() {
	for _, r := range c.solution.Records {
		if r.Kind == summary.Calls || r.Kind == summary.Puts && r.Content.Value != nil {
			r.Anchor = c.anchorOf(r.Site)
		}
	}
}

// anchorOf returns the anchor of a site, or none if no importer reports it or the user cannot edit it.
func (c *checker) anchorOf(site summary.Site) anchor.Anchor {
	s := &c.syntax
	i := s.fileIndex(site.Pos)
	if i < 0 || !c.catalog.Own || c.isMain() {
		return ""
	}
	if s.anchors[i] == nil {
		s.anchors[i] = anchor.Index(c.pass.Fset, c.pass.Pkg.Path(), s.files[i])
	}
	at := s.locate(site)
	return s.anchors[i].At(at.pos, max(at.pos, at.end))
}

// isElsewhere reports whether the value lies in another package, so that the arrival stands at the wiring.
func (a arrival) isElsewhere() bool { return a.through != nil && !a.through.Site.Pos.IsValid() }

// anchor returns that of the call in another package which has the value, if there is one.
func (a arrival) anchor() anchor.Anchor {
	if !a.isElsewhere() {
		return ""
	}
	return a.through.Source.Anchor
}
