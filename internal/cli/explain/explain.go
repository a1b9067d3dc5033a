// Package explain draws the culprits of one type as a tree, from the type alone, and lists the calls that encode it.
package explain

import (
	"cmp"
	"fmt"
	"go/token"
	"go/types"
	"io"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/check"
	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/cli/render"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules"
	"github.com/serialvet/serialvet/internal/typename"
)

// maxRepeats bounds how often a type is drawn again on another path, since there can be 2^n of those.
const maxRepeats = 1000

// Codecs returns the codec of that name, or the common ones if it is empty.
func Codecs(name string) ([]*codec.Codec, error) {
	if name == "" {
		return []*codec.Codec{codec.Lookup(codec.JSON), codec.Lookup(codec.Gob), codec.Lookup(codec.XML), codec.Lookup(codec.YAML)}, nil
	}
	c, err := codec.Parse(name)
	return []*codec.Codec{c}, err
}

// A branch is one step of the paths that lead through it, with the culprits that end there.
type branch struct {
	step     culprit.Step
	culprits []culprit.Culprit
	branches []*branch
}

func (b *branch) add(c culprit.Culprit) {
	for _, step := range c.Path.Steps {
		i := slices.IndexFunc(b.branches, func(next *branch) bool {
			return next.step.Kind == step.Kind && next.step.Field == step.Field && next.step.Text == step.Text
		})
		if i < 0 {
			i, b.branches = len(b.branches), append(b.branches, &branch{step: step})
		}
		b = b.branches[i]
	}
	b.culprits = append(b.culprits, c)
}

func (b *branch) pos() token.Pos {
	if b.step.Field == nil {
		return token.NoPos
	}
	return b.step.Field.Pos()
}

// Draw writes one tree with the verdicts of all the codecs, and then a line for each codec.
func (s *Subject) Draw(printer *render.Printer, codecs []*codec.Codec, config check.Config) error {
	walker := culprit.NewWalker(culprit.Options{
		Env: s.env, Loses: config.WantsLosses(), Strict: config.Strict,
		Ignored: func(obj types.Object) bool { return s.ignored[obj] },
	})
	d := drawing{pkg: s.name.Pkg(), fset: s.fset, printer: printer}
	for _, c := range codecs {
		d.idWidth = max(d.idWidth, len(c.ID))
	}
	root := new(branch)
	var totals, trips []string
	for _, c := range codecs {
		query := culprit.Query{Type: s.name.Type(), Value: value.Any, Codec: c}
		if c.Decodes {
			query.Type = types.NewPointer(query.Type)
		}
		culprits, complete := walker.Check(query).Culprits(culprit.Listing{Repeats: maxRepeats})
		culprits = slices.DeleteFunc(culprits, func(found culprit.Culprit) bool {
			return !config.Reports(rules.NameOf(found), found.Verdict.String())
		})
		for _, found := range culprits {
			found.Codec = c // the tree names the codec that was asked for, also where that hands a part on to another
			root.add(found)
		}
		totals = append(totals, fmt.Sprintf("%-*s  %s\n", d.idWidth, c.ID, d.total(culprits, complete)))
		trips = append(trips, s.comesBack(c, len(culprits) == 0, d.idWidth))
	}
	fmt.Fprintf(&d.text, "%s.%s%s\n", s.name.Pkg().Name(), s.name.Name(), d.place(s.name.Pos()))
	d.draw(root, "")
	if back := strings.Join(trips, ""); back != "" {
		totals = append(totals, "\nWritten and read again:\n"+back)
	}
	_, err := io.WriteString(printer.Out, d.text.String()+"\n"+strings.Join(totals, ""))
	return err
}

type drawing struct {
	pkg     *types.Package // the subject's, whose types need no qualifier
	fset    *token.FileSet
	printer *render.Printer
	idWidth int
	text    strings.Builder
}

func (d *drawing) draw(b *branch, indent string) {
	stem := "  "
	if len(b.branches) > 0 {
		stem = "│ "
	}
	for _, c := range b.culprits {
		verdict := d.printer.Verdict(c.Verdict.String())
		if c.IfSet > 0 {
			verdict += " when set"
		}
		fmt.Fprintf(&d.text, "%s%s%-*s  %s: %s\n", indent, stem, d.idWidth, c.Codec.ID, verdict, render.Printable(c.Why))
	}
	slices.SortStableFunc(b.branches, func(a, b *branch) int { return cmp.Compare(a.pos(), b.pos()) })
	for i, next := range b.branches {
		fork, below := "├─ ", "│  "
		if i == len(b.branches)-1 {
			fork, below = "└─ ", "   "
		}
		label := strings.TrimPrefix(next.step.Spell(d.pkg), ".") + " " + typename.Short(next.step.Type, d.pkg)
		fmt.Fprintf(&d.text, "%s%s%s%s\n", indent, fork, render.Printable(label), d.place(next.pos()))
		d.draw(next, indent+below)
	}
}

// place leaves out the column, which is not known in an imported package.
func (d *drawing) place(pos token.Pos) string {
	if !pos.IsValid() {
		return ""
	}
	at := d.fset.Position(pos)
	return "  " + d.printer.Place(govet.Position{File: at.Filename, Line: at.Line})
}

func (d *drawing) total(culprits []culprit.Culprit, complete bool) string {
	paths := make(map[codec.Verdict]int)
	for _, c := range culprits {
		paths[c.Verdict]++
	}
	var parts []string
	if n := paths[codec.Fails]; n > 0 {
		parts = append(parts, d.printer.Verdict("fails")+" on "+render.Count(n, "path"))
	}
	if n := paths[codec.Loses]; n > 0 {
		parts = append(parts, d.printer.Verdict("loses")+" "+render.Count(n, "path"))
	}
	if !complete {
		parts = append(parts, "and further paths lead to the same fields")
	}
	return cmp.Or(strings.Join(parts, ", "), "no faults")
}
