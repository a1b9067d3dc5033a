package govet

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/vettool"
)

type listedPackage struct {
	ImportPath, Dir                                              string
	Standard                                                     bool
	GoFiles, CgoFiles, TestGoFiles, XTestGoFiles, InvalidGoFiles []string
	Module                                                       *struct{ Main bool }
	Error                                                        *struct{ Err string }
}

// unitIDs names the units that a bare go vet would report on.
func (p listedPackage) unitIDs() []string {
	if p.ImportPath == "unsafe" {
		return nil // its file is only documentation
	}
	var ids []string
	if len(p.GoFiles)+len(p.CgoFiles)+len(p.TestGoFiles)+len(p.InvalidGoFiles) > 0 {
		ids = append(ids, vettool.UnitID(p.ImportPath, len(p.TestGoFiles) > 0))
	}
	if len(p.XTestGoFiles) > 0 {
		ids = append(ids, vettool.UnitID(p.ImportPath+"_test", true))
	}
	return ids
}

// editable reports whether the package is the user's own, and not vendored or in the module cache.
func (p listedPackage) editable() bool {
	return !p.Standard && (p.Module == nil || p.Module.Main)
}

// list returns the packages that the patterns name, also those with an error in their files.
func (r *run) list(ctx context.Context) ([]listedPackage, error) {
	var packages []listedPackage
	var notFound strings.Builder
	own := []string{"list", "-e", "-find", "-buildvcs=false",
		"-json=ImportPath,Dir,Standard,GoFiles,CgoFiles,TestGoFiles,XTestGoFiles,InvalidGoFiles,Module,Error"}
	warnings, err := stream(ctx, r.scratch.Env, slices.Concat(own, r.BuildFlags, r.Patterns), func(p listedPackage) {
		packages = append(packages, p)
		if p.Error != nil && len(p.unitIDs()) == 0 {
			notFound.WriteString(p.Error.Err + "\n")
		}
	})
	// The go command only warns of an empty pattern, and a typing slip would pass as clean code.
	someMatchNothing := len(packages) == 0 || notFound.Len() > 0 || strings.Contains(warnings, "matched no packages")
	if err == nil && someMatchNothing {
		err = &goError{warnings + notFound.String()}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot find the packages:\n%w\n%s", err,
			`Check the patterns, go.mod and the build tags; "go list" with the same patterns shows what they name.`)
	}
	return packages, nil
}

// listLoadable returns the packages that load with all their imports, and the number of the others.
func (r *run) listLoadable(ctx context.Context) (loadable []string, broken int, err error) {
	type loaded struct {
		ImportPath string
		Incomplete bool
	}
	own := []string{"list", "-e", "-buildvcs=false", "-json=ImportPath,Incomplete"}
	_, err = stream(ctx, r.scratch.Env, slices.Concat(own, r.BuildFlags, r.Patterns), func(p loaded) {
		if p.Incomplete {
			broken++
		} else {
			loadable = append(loadable, p.ImportPath)
		}
	})
	return loadable, broken, err
}

// hasBuildErrors reports whether the compiler rejects one of the packages, their tests or what they import.
func (r *run) hasBuildErrors(ctx context.Context) bool {
	type built struct{ Error *struct{} }
	broken := false
	own := []string{"list", "-e", "-export", "-test", "-deps", "-buildvcs=false", "-trimpath=false", "-json=Error,Export"}
	_, err := stream(ctx, r.scratch.Env, slices.Concat(own, r.BuildFlags, r.Patterns), func(p built) { broken = broken || p.Error != nil })
	return broken || err != nil
}
