package report

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// A Fixable is a report with the syntax that a fix may edit.
type Fixable struct {
	*Report
	Arg  ast.Expr // nil if the value has no expression of its own
	Decl ast.Node
	// CuredByPointer says that nothing would be wrong with a pointer to the argument, and that the callee would take one.
	CuredByPointer bool
	// Exposed says that code on the way to the encoder also keeps the value or looks at it, and so may depend on the types in it.
	Exposed bool
}

// Fixes returns a fix, or none, for each report. A fix is offered only if it cures all of a report's culprits, and changes nothing else.
// It also completes the reports with what their syntax shows and what a fix would break, so it comes before [Report.Diagnostic].
func Fixes(pass *analysis.Pass, reports []Fixable, program Program) [][]analysis.SuggestedFix {
	fixes := make([][]analysis.SuggestedFix, len(reports))
	f := &fixer{Program: program, pass: pass, skips: newSkips(pass, reports)}
	plans := make([]plan, len(reports))
	for i, r := range reports {
		refine(pass, r)
		p := f.planFor(r)
		r.leaveToCommand(pass, p)
		if !p.incomplete && len(p.foreign) == 0 { // the rest follows once the command has added those tags
			plans[i] = p
			f.skips.choose(p.skips)
		}
	}
	for i, p := range plans {
		edits, ok := f.skips.edits(p.skips)
		edits = append(edits, p.edits...)
		if ok && len(edits) > 0 {
			fixes[i] = []analysis.SuggestedFix{{Message: p.title(), TextEdits: edits}}
		}
	}
	return fixes
}

// A fixer plans the fixes of one package.
type fixer struct {
	Program
	pass  *analysis.Pass
	skips *skips
}

// A plan cures the culprits of one report.
type plan struct {
	skips, foreign []skip // in this package, and in others
	edits          []analysis.TextEdit
	titles         []string // of the edits
	stakes         []finding.Stake
	// incomplete says that some culprit has no safe cure, so that none is applied.
	incomplete bool
}

// planFor also gives a caution to each culprit whose cure would do harm.
func (f *fixer) planFor(r Fixable) plan {
	p := plan{incomplete: generated(f.pass, r.Pos)}
	caution := func(c *Culprit, harm string) {
		c.Caution = cmp.Or(c.Caution, harm)
		p.incomplete = p.incomplete || harm != ""
	}
	if r.CuredByPointer && addressable(f.pass.TypesInfo, r.Arg) && !r.runsLater() {
		caution(&r.Culprits[0], f.passPointer(&p, r))
		return p
	}
	for i, c := range r.Culprits {
		for _, found := range append([]culprit.Culprit{c.Found}, c.underOtherTags...) {
			c.Found = found
			harm, ok := f.cure(&p, r, c)
			caution(&r.Culprits[i], harm)
			p.incomplete = p.incomplete || !ok
		}
	}
	p.incomplete = p.incomplete || !f.skips.whole(p.skips)
	return p
}

// cure plans the edit for one culprit. It returns what that would break, and whether there is such an edit.
func (f *fixer) cure(p *plan, r Fixable, c Culprit) (harm string, ok bool) {
	switch {
	case isUncalled(c.Found):
		return f.addCall(p, r, c)
	case c.Found.Kind == codec.Machinery:
		return f.addSkip(p, c)
	case c.Found.Kind == codec.ErrorText:
		return f.addErrorText(p, r, c.Found)
	}
	return "", false
}

func (f *fixer) addSkip(p *plan, c Culprit) (harm string, ok bool) {
	if !isLeftOut(c.Found) || c.Found.Codec.Tag == "" {
		return "", false
	}
	harm, ok = f.planSkip(p, c)
	if c.RemedyIfOwn != "" { // its remedy speaks of no tag
		return "", ok && harm == ""
	}
	return harm, ok
}

func (f *fixer) planSkip(p *plan, c Culprit) (harm string, ok bool) {
	if harm := droppedData(c.Found); harm != "" {
		return harm, false
	}
	field := c.Found.Path.Field()
	harm = f.weigh(p, field, f.stake(field, changeOfSkip(field), c.Found.Codec.Tag, c))
	s, ok := f.skips.skipFor(c.Found)
	if s.decl == nil {
		p.foreign = append(p.foreign, s)
	} else {
		p.skips = append(p.skips, s)
	}
	return harm, ok
}

func (p *plan) edit(title string, edit analysis.TextEdit) {
	p.edits = append(p.edits, edit)
	if !slices.Contains(p.titles, title) {
		p.titles = append(p.titles, title)
	}
}

func (p plan) title() string {
	var names, parts []string
	for _, s := range p.skips {
		if !slices.Contains(names, s.field.Name()) {
			names = append(names, s.field.Name())
		}
	}
	if len(names) > 0 {
		parts = append(parts, "Skip "+strings.Join(names, ", ")+" with a tag")
	}
	return strings.Join(append(parts, p.titles...), "; ")
}

func fileOf(pass *analysis.Pass, pos token.Pos) *ast.File {
	for _, file := range pass.Files {
		if file.FileStart <= pos && pos < file.FileEnd {
			return file
		}
	}
	return nil
}

// generated reports whether an edit at pos would be lost, or would land in a file that cgo made.
func generated(pass *analysis.Pass, pos token.Pos) bool {
	file := fileOf(pass, pos)
	return file == nil || ast.IsGenerated(file)
}
