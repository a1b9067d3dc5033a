package fix

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/report"
)

// SettleAcrossPackages takes back the fixes that another package speaks against, and gives one to the findings that need tags
// in other analyzed packages than the call's. The analyzer has checked the types, and its own package.
func SettleAcrossPackages(findings []govet.Diagnostic, analyzed map[string]finding.Digest, uses finding.Uses) {
	t := tagger{analyzed: analyzed, given: make(map[finding.FieldRef]bool), fset: token.NewFileSet(),
		texts: make(map[string][]byte), files: make(map[string]*ast.File), twins: make(map[*ast.StructType]bool)}
	for _, d := range findings {
		for _, field := range d.Across.Given {
			t.given[field] = true
		}
	}
	withdrawn := make(map[govet.Edit]bool)
	for i := range findings {
		d := &findings[i]
		t.adoptFields(d)
		switch {
		case t.addCautions(d, uses):
			for _, edit := range d.Fix {
				withdrawn[edit] = true
			}
			d.Fix = nil
		case len(d.Across.Skips) > 0:
			d.Fix = t.edits(d.Across.Skips)
		}
	}
	// One edit holds the tags of a whole struct. The findings that share it with an unsafe one get their own tags alone.
	for i, d := range findings {
		if slices.ContainsFunc(d.Fix, func(edit govet.Edit) bool { return withdrawn[edit] }) {
			findings[i].Fix = t.edits(d.Across.Local)
		}
	}
}

// adoptFields words the remedies anew for the fields that are another module's to the analyzer, and can be edited, as in a workspace.
func (t *tagger) adoptFields(d *govet.Diagnostic) {
	for i := range d.Culprits {
		c := &d.Culprits[i]
		if c.RemedyIfOwn != "" && t.analyzed[c.File] != "" {
			if i == 0 { // the message ends with its remedy
				d.Message, d.Remedy = strings.Replace(d.Message, d.Remedy, c.RemedyIfOwn, 1), c.RemedyIfOwn
			}
			c.Remedy, c.Cause = c.RemedyIfOwn, finding.Cause{}
		}
		c.RemedyIfOwn = ""
	}
}

// addCautions says in a finding what its fix would break in any package, and reports whether there is such a thing.
func (t *tagger) addCautions(d *govet.Diagnostic, uses finding.Uses) (harms bool) {
	for _, stake := range d.Across.Stakes {
		isTag := stake.Change.IsTag()
		if isTag && t.analyzed[stake.Of.File] == "" {
			continue // no tag is added there
		}
		harm := uses.Harm(stake)
		if harm == "" && isTag {
			harm = t.harmOfTag(stake.Of)
		}
		if harm == "" {
			continue
		}
		harms = true
		for i := range d.Culprits {
			if c := &d.Culprits[i]; c.Path == stake.Culprit && c.Caution == "" {
				c.Caution = harm
				label := strings.LastIndex(d.Message, " [")
				d.Message = d.Message[:label] + "; " + c.CautionClause() + d.Message[label:]
			}
		}
	}
	return harms
}

// harmOfTag says what the other findings and the source show that a tag on a field would break.
func (t *tagger) harmOfTag(field finding.FieldRef) string {
	if t.given[field] {
		return "another call sets the field, and the tag would drop it there without an error"
	}
	if structure, decl := t.find(field); decl != nil && t.hasTwin(structure, field.Name) {
		return "the struct is spelled out again elsewhere, and the tag would make the two types differ"
	}
	return ""
}

// A tagger makes skip tags from the source of the analyzed files.
type tagger struct {
	analyzed map[string]finding.Digest
	given    map[finding.FieldRef]bool // the fields that some call plainly sets
	fset     *token.FileSet
	// These hold what has been read, parsed and looked for.
	texts map[string][]byte
	files map[string]*ast.File
	twins map[*ast.StructType]bool
}

// edits returns an edit for each field, or nil if one of them must not be tagged.
func (t *tagger) edits(skips []finding.Skip) []govet.Edit {
	var edits []govet.Edit
	for _, skip := range skips {
		_, decl := t.find(skip.Field)
		if decl == nil || !coversAllNames(skips, skip, decl) {
			return nil
		}
		var keys []string
		for _, other := range skips {
			if other.Field == skip.Field {
				keys = append(keys, other.Key)
			}
		}
		edit, ok := report.SkipTag(decl, keys)
		if !ok {
			return nil
		}
		offset := t.fset.File(decl.Pos()).Offset
		edits = append(edits, govet.Edit{File: skip.Field.File, Start: offset(edit.Pos), End: offset(edit.End), New: string(edit.NewText)})
	}
	return edits
}

// coversAllNames reports whether the skips include every name of a declaration, since those share one tag.
func coversAllNames(skips []finding.Skip, one finding.Skip, decl *ast.Field) bool {
	return !slices.ContainsFunc(decl.Names, func(name *ast.Ident) bool {
		one.Field.Name = name.Name
		return !slices.Contains(skips, one)
	})
}

// find returns the one declaration of that name on that line, in an analyzed file that a person wrote.
func (t *tagger) find(field finding.FieldRef) (structure *ast.StructType, decl *ast.Field) {
	if t.analyzed[field.File] == "" || ast.IsGenerated(t.parse(field.File)) {
		return nil, nil
	}
	for n := range ast.Preorder(t.parse(field.File)) {
		candidate, ok := n.(*ast.StructType)
		if !ok {
			continue
		}
		for _, d := range candidate.Fields.List {
			if at := t.fset.Position(d.Pos()); at.Filename != field.File || at.Line != field.Line || !slices.Contains(namesOf(d), field.Name) {
				continue
			}
			if decl != nil {
				return nil, nil
			}
			structure, decl = candidate, d
		}
	}
	return structure, decl
}

// hasTwin reports whether an analyzed file spells out an unnamed struct with the same field names. name is any one of those.
// A tag would make the two types differ, and then a type assertion would not hold, or an assignment not compile:
//
//	type Job struct{ Done chan int }
//	var job Job = struct{ Done chan int }{}
func (t *tagger) hasTwin(structure *ast.StructType, name string) bool {
	if known, ok := t.twins[structure]; ok {
		return known
	}
	t.twins[structure] = false
	for file := range t.analyzed {
		if !bytes.Contains(t.read(file), []byte(name)) {
			continue
		}
		var defined ast.Expr
		for n := range ast.Preorder(t.parse(file)) {
			if spec, ok := n.(*ast.TypeSpec); ok && !spec.Assign.IsValid() {
				defined = spec.Type
			}
			other, ok := n.(*ast.StructType)
			if !ok || other == defined || other == structure {
				continue
			}
			if slices.Equal(namesOf(other.Fields.List...), namesOf(structure.Fields.List...)) {
				t.twins[structure] = true
			}
		}
	}
	return t.twins[structure]
}

// namesOf returns the names of the fields that are declared, embedded ones too.
func namesOf(decls ...*ast.Field) []string {
	var names []string
	for _, decl := range decls {
		for _, name := range decl.Names {
			names = append(names, name.Name)
		}
		if len(decl.Names) == 0 {
			typeName, _, _ := strings.Cut(types.ExprString(decl.Type), "[")
			names = append(names, typeName[strings.LastIndexAny(typeName, "*.")+1:])
		}
	}
	return names
}

// read and parse pass over errors: such a file has changed since it was analyzed, and [Plan] refuses to edit it.
func (t *tagger) read(file string) []byte {
	if t.texts[file] == nil {
		t.texts[file], _ = os.ReadFile(file)
	}
	return t.texts[file]
}

func (t *tagger) parse(file string) *ast.File {
	if t.files[file] == nil {
		t.files[file], _ = parser.ParseFile(t.fset, file, t.read(file), parser.ParseComments|parser.SkipObjectResolution)
	}
	return t.files[file]
}
