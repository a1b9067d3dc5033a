package explain

import (
	"bytes"
	"go/types"
	"maps"
	"os"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/serialvet/serialvet/internal/directive"
)

// packagesWithIgnores returns those among a package and its dependencies that may hold an ignore directive.
// Export data has no comments, so these must be loaded from source.
func packagesWithIgnores(config packages.Config, path string) ([]string, error) {
	config.Mode = packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedDeps
	loaded, err := packages.Load(&config, path)
	if err != nil {
		return nil, err
	}
	var paths []string
	for pkg := range packages.Postorder(loaded) {
		for _, file := range pkg.GoFiles {
			source, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			if mayHoldIgnore(source) {
				paths = append(paths, pkg.PkgPath)
				break
			}
		}
	}
	return paths, nil
}

func mayHoldIgnore(source []byte) bool {
	has := func(text string) bool { return bytes.Contains(source, []byte(text)) }
	return has("//serialvet:"+string(directive.Ignore)) || has("nolint:") && has("serialvet")
}

// ignoredIn returns the fields and types that the directives of these packages leave out.
func ignoredIn(loaded []*packages.Package) map[types.Object]bool {
	ignored := make(map[types.Object]bool)
	for _, pkg := range loaded {
		pass := &analysis.Pass{Fset: pkg.Fset, Files: pkg.Syntax, Pkg: pkg.Types, TypesInfo: pkg.TypesInfo}
		maps.Copy(ignored, directive.Scan(pass, nil).Ignored)
	}
	return ignored
}
