package govet

import (
	"context"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/vettool"
)

type listedPackage struct {
	ImportPath   string
	Standard     bool
	TestGoFiles  []string
	XTestGoFiles []string
	Module       *struct{ Main bool }
}

// unitIDs names the units that a bare go vet would report on.
func (p listedPackage) unitIDs() []string {
	ids := []string{vettool.UnitID(p.ImportPath, len(p.TestGoFiles) > 0)}
	if len(p.XTestGoFiles) > 0 {
		ids = append(ids, vettool.UnitID(p.ImportPath+"_test", true))
	}
	return ids
}

// editable reports whether the package is the user's own, and not vendored or in the module cache.
func (p listedPackage) editable() bool {
	return !p.Standard && (p.Module == nil || p.Module.Main)
}

// list returns the packages that the patterns name.
func list(ctx context.Context, r Request) ([]listedPackage, error) {
	var packages []listedPackage
	own := []string{"list", "-find", "-buildvcs=false", "-json=ImportPath,Standard,TestGoFiles,XTestGoFiles,Module"}
	warnings, err := stream(ctx, slices.Concat(own, r.BuildFlags, r.Patterns), func(p listedPackage) {
		packages = append(packages, p)
	})
	if err != nil {
		return nil, err
	}
	// The go command only warns of an empty pattern, and a typing slip would pass as clean code.
	if len(packages) == 0 || strings.Contains(warnings, "matched no packages") {
		return nil, &goError{command: "list", output: warnings}
	}
	return packages, nil
}
