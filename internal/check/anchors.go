package check

import (
	"cmp"
	"go/ast"

	"github.com/serialvet/serialvet/internal/anchor"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// anchorRecords lets an importer that finds a fault in a record's value name the line to mend.
func (c *checker) anchorRecords() {
	defer clear(c.syntax.anchors) // few are asked for later
	for _, r := range c.solution.Records {
		if r.Kind == summary.Calls || r.Kind == summary.Puts && r.Content.Value != nil {
			r.Anchor = c.anchorOf(r.Site)
		}
	}
}

// anchorOf returns the anchor of a site, or none if no importer reports it or the user cannot edit it.
func (c *checker) anchorOf(site summary.Site) anchor.Anchor {
	if !c.catalog.Own {
		return "" // and its syntax need not be indexed
	}
	return c.anchorAt(c.syntax.locate(site))
}

func (c *checker) anchorAt(at spot) anchor.Anchor {
	s := &c.syntax
	i := s.fileIndex(at.pos)
	if i < 0 || c.isMain() {
		return ""
	}
	if s.anchors[i] == nil {
		s.anchors[i] = anchor.Index(c.pass.Fset, c.pass.Pkg.Path(), s.files[i])
	}
	return s.anchors[i].At(at.pos, max(at.pos, at.end))
}

func (c *checker) placeOfValue(a rule.Arrival) rule.Place {
	at := c.syntax.locate(a.Site)
	return rule.Place{Anchor: cmp.Or(a.Anchor, c.anchorAt(at)), Doing: a.Site.Callee, Ignored: a.Anchor == "" && c.suppressed(at)}
}

func (c *checker) placeOfNode(node ast.Node) rule.Place {
	at := spot{pos: node.Pos(), end: node.End()}
	return rule.Place{Anchor: c.anchorAt(at), Ignored: c.suppressed(at)}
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
