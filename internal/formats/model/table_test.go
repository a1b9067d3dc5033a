package model

import (
	"go/types"
	"slices"
	"testing"
)

// A package outside its library's roots would silently have no sinks.
func TestRootsCoverTheirLibrary(t *testing.T) {
	for _, s := range slices.Concat(encoders, frameworks) {
		library := s.build()
		paths := slices.Clone(library.Modelled)
		for _, row := range library.Rows {
			paths = append(paths, row.Package)
			if !IsKnown(row.Package) {
				t.Errorf("%s has a row, and is not known", row.Package)
			}
		}
		for _, sw := range library.Switches {
			paths = append(paths, sw.Package)
		}
		for _, path := range paths {
			if !s.covers(path) {
				t.Errorf("%s is outside the roots %v", path, s.roots)
			}
		}
	}
}

func TestTableBuildsOnlyWhatIsUsed(t *testing.T) {
	for path, want := range map[string]struct{ libraries, rows int }{
		"encoding/json":         {1, 1},
		"example.com/fork/json": {1, 1},
		"example.com/forklift":  {0, 0},
		"encoding/jsonish":      {0, 0},
	} {
		pkg := types.NewPackage(path, "json")
		marshal := types.NewFunc(0, pkg, "Marshal", types.NewSignatureType(nil, nil, nil, nil, nil, false))
		pkg.Scope().Insert(marshal)

		table := NewTable([]Fork{{"example.com/fork", "encoding"}})
		if rows := table.Of(pkg).Rows[marshal]; len(rows) != want.rows || len(table.built) != want.libraries {
			t.Errorf("%s: %d rows from %d libraries, want %+v", path, len(rows), len(table.built), want)
		}
		if got := table.Modelled(pkg); got != (want.rows > 0) {
			t.Errorf("%s: Modelled is %v", path, got)
		}
	}
}
