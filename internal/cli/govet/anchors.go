package govet

import (
	"context"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/anchor"
	"github.com/serialvet/serialvet/internal/finding"
)

// listAnchored returns the packages that hold the call of some finding and that the patterns do not name.
func (r *run) listAnchored(ctx context.Context, all []Diagnostic, named []listedPackage) (others []listedPackage) {
	var paths []string
	for _, d := range all {
		isNamed := func(p listedPackage) bool { return p.ImportPath == d.Anchor.Package() }
		if d.Anchor != "" && !slices.ContainsFunc(named, isNamed) {
			paths = append(paths, d.Anchor.Package())
		}
	}
	if len(paths) > 0 {
		own := []string{"list", "-e", "-find", "-buildvcs=false", "-json=ImportPath,Dir,GoFiles,CgoFiles"}
		// If this fails, the findings stand at their wiring.
		_, _ = stream(ctx, r.scratch.Env, slices.Concat(own, r.BuildFlags, paths), func(p listedPackage) { others = append(others, p) })
	}
	return others
}

// moveToCalls puts each finding that stands at a wiring on the call that has the value.
func moveToCalls(all []Diagnostic, packages []listedPackage) {
	fset, indexed := token.NewFileSet(), map[string][]*anchor.File{}
	for i := range all {
		d := &all[i]
		if d.Kind != finding.Value || d.Anchor == "" {
			continue
		}
		path := d.Anchor.Package()
		if at := slices.IndexFunc(packages, func(p listedPackage) bool { return p.ImportPath == path }); at >= 0 && indexed[path] == nil {
			indexed[path] = indexAnchors(fset, packages[at])
		}
		for _, file := range indexed[path] {
			if call := file.Find(d.Anchor); call != nil {
				d.moveTo(positionOf(fset, call.Pos()), positionOf(fset, call.End()))
				break
			}
		}
		d.Anchor = ""
	}
}

func indexAnchors(fset *token.FileSet, pkg listedPackage) (files []*anchor.File) {
	for _, name := range slices.Concat(pkg.GoFiles, pkg.CgoFiles) {
		if file, err := parser.ParseFile(fset, filepath.Join(pkg.Dir, name), nil, parser.SkipObjectResolution); err == nil {
			files = append(files, anchor.Index(fset, pkg.ImportPath, file))
		}
	}
	return files
}

func positionOf(fset *token.FileSet, pos token.Pos) Position {
	at := fset.Position(pos)
	return Position{at.Filename, at.Line, at.Column}
}

func (d *Diagnostic) moveTo(start, end Position) {
	d.Wiring = Wiring{d.Package, d.Function, d.Start}
	d.Package, d.Function, d.Start, d.End = d.Anchor.Package(), d.Anchor.Declaration(), start, end
	if label := strings.LastIndex(d.Message, " ["); d.Link == (finding.Link{}) && label >= 0 {
		d.Message = d.Message[:label] + "; wired in " + d.Wiring.Package + d.Message[label:]
	}
}
