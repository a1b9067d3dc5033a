package explain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"golang.org/x/tools/go/packages"

	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// A Subject is a type to explain.
type Subject struct {
	name *types.TypeName
	fset *token.FileSet
	env  codec.Env
	// ignored holds the fields and types that a directive leaves out.
	ignored map[types.Object]bool
	// passes are those of the packages that are read from source, the subject's last.
	passes []*rule.Pass
}

const jsonPath = "encoding/json"

// Load finds PACKAGE.TYPE. PACKAGE is an import path, a folder, or the name of a package below the current folder.
func Load(ctx context.Context, name string, env, buildFlags []string) (*Subject, error) {
	dot := strings.LastIndexByte(name, '.')
	pattern, typeName := cmp.Or(name[:max(dot, 0)], "."), name[dot+1:]
	if !token.IsIdentifier(typeName) || strings.Contains(pattern, "...") {
		return nil, fmt.Errorf("%q is not PACKAGE.TYPE, such as ./config.Server or net/http.Client", name)
	}
	config := &packages.Config{Context: ctx, Env: env, BuildFlags: buildFlags, Mode: packages.NeedName | packages.NeedFiles}
	path, err := resolve(config, pattern)
	if err != nil {
		return nil, err
	}
	withDirectives, err := packagesWithIgnores(*config, path)
	if err != nil {
		return nil, err
	}

	// The source holds the unexported types too.
	config.Mode = packages.NeedName | packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo
	subject, err := loadSubject(config, withDirectives, path, typeName)
	if err != nil {
		return nil, err
	}
	if subject.name == nil {
		return nil, fmt.Errorf("%s is no package that can be imported; name its folder", pattern)
	}
	more := slices.DeleteFunc(packagesWithMethods(subject.name.Type()), func(other string) bool { return other == path })
	if len(more) == 0 {
		return subject, nil
	}
	return loadSubject(config, append(withDirectives, more...), path, typeName)
}

// loadSubject reads the type's package and some others from source.
func loadSubject(config *packages.Config, others []string, path, typeName string) (*Subject, error) {
	loaded, err := packages.Load(config, append(others, path, jsonPath)...)
	if err != nil {
		return nil, err
	}
	subject := new(Subject)
	for _, pkg := range loaded {
		if len(pkg.Errors) > 0 {
			return nil, fmt.Errorf("cannot explain code that does not compile:\n%s", pkg.Errors[0].Msg)
		}
		if pkg.PkgPath == jsonPath {
			subject.env.JSONOnV2 = pkg.Types.Scope().Lookup("Options") != nil
		}
		if pkg.PkgPath != path && pkg.PkgPath != jsonPath {
			subject.passes = slices.Insert(subject.passes, 0, passOver(pkg))
		}
		if pkg.PkgPath == path {
			subject.fset, subject.passes = pkg.Fset, append(subject.passes, passOver(pkg))
			subject.name, err = lookup(pkg.Types, typeName)
			if err != nil {
				return nil, err
			}
		}
	}
	subject.ignored = ignoredIn(loaded)
	return subject, nil
}

// resolve returns the import path that the user means.
func resolve(config *packages.Config, pattern string) (string, error) {
	direct, err := packages.Load(config, pattern)
	if err != nil {
		return "", err
	}
	if len(direct) == 1 && direct[0].Name != "" {
		return direct[0].PkgPath, nil
	}
	below, err := packages.Load(config, "./...")
	if err != nil || !slices.ContainsFunc(below, func(pkg *packages.Package) bool { return pkg.Name != "" }) {
		below, err = packages.Load(config, "work") // at the root of a workspace, the go command rejects ./...
	}
	if err != nil {
		return "", err
	}
	var named, all []string
	for _, pkg := range below {
		if pkg.Name == pattern || strings.HasSuffix(pkg.PkgPath, "/"+pattern) {
			named = append(named, pkg.PkgPath)
		}
		if pkg.Name != "" {
			all = append(all, pkg.Name)
		}
	}
	switch len(named) {
	case 0:
		if pattern == "." {
			return "", errors.New("the current folder holds no package; name one, as in ./config.Server")
		}
		return "", errors.New("there is no package " + pattern + nearest(pattern, all))
	case 1:
		return named[0], nil
	}
	return "", fmt.Errorf("several packages are called %s; name one of %s", pattern, strings.Join(named, ", "))
}

func lookup(pkg *types.Package, name string) (*types.TypeName, error) {
	if found, ok := pkg.Scope().Lookup(name).(*types.TypeName); ok {
		return found, nil
	}
	names := slices.DeleteFunc(pkg.Scope().Names(), func(name string) bool {
		_, isType := pkg.Scope().Lookup(name).(*types.TypeName)
		return !isType
	})
	return nil, fmt.Errorf("package %s has no type %s%s", pkg.Path(), name, nearest(name, names))
}

// nearest returns the end of an error message that suggests up to three of the names.
func nearest(wanted string, names []string) string {
	if len(names) == 0 {
		return ""
	}
	distance := make(map[string]int)
	for _, name := range names {
		distance[name] = levenshtein.ComputeDistance(strings.ToLower(wanted), strings.ToLower(name))
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(distance[a]-distance[b], cmp.Compare(a, b)) })
	names = slices.Compact(names)
	return "; the nearest names are " + strings.Join(names[:min(len(names), 3)], ", ")
}
