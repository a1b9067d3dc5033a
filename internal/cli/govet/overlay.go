package govet

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
)

// hideTests makes the go command, which has no flag for it, take the packages' test files for deleted.
// It takes them out of the listed packages too.
func (r *run) hideTests(packages []listedPackage) error {
	overlay := struct{ Replace map[string]string }{make(map[string]string)}
	for i, pkg := range packages {
		if !pkg.editable() {
			continue // the go command allows no overlay in the module cache
		}
		for _, file := range slices.Concat(pkg.TestGoFiles, pkg.XTestGoFiles) {
			overlay.Replace[filepath.Join(pkg.Dir, file)] = ""
		}
		packages[i].TestGoFiles, packages[i].XTestGoFiles = nil, nil
	}
	data, err := json.Marshal(overlay)
	if err != nil {
		return err
	}
	file := filepath.Join(r.scratch.dir, "overlay.json")
	r.BuildFlags = append(slices.Clip(r.BuildFlags), "-overlay="+file)
	return os.WriteFile(file, data, 0o600)
}
