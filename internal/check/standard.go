package check

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/catalog"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// ReadsCode reports whether the analyzer looks at the syntax of a package, and not only at its types.
// It does not in the standard library, unless the package imports an encoder. The module may be nil.
func ReadsCode(module *analysis.Module, path string, imports []string) bool {
	mayWrap := func(imported string) bool { return model.Describes(imported) && imported != byteOrders }
	return !catalog.IsStandard(module, path) || slices.ContainsFunc(imports, mayWrap)
}

// ReadsNumbers reports whether the analyzer looks at the numbers with which a package's arrays and slices start. The module may be nil.
func ReadsNumbers(module *analysis.Module, path string) bool { return catalog.IsWorkedOn(module, path) }

// byteOrders is imported all over the standard library, as by net/http. No package there gives its encoder a caller's value.
const byteOrders = "encoding/binary"

func importPaths(pkg *types.Package) (paths []string) {
	for _, imported := range pkg.Imports() {
		paths = append(paths, imported.Path())
	}
	return paths
}

// passOnNotes is all that is done in a package whose code is not read.
func passOnNotes(pass *analysis.Pass) {
	if text := catalog.New(pass, catalog.Options{}).Program.Text(new(bound.Log)); text != "" {
		pass.ExportPackageFact(&summary.PackageFact{Text: text})
	}
}
