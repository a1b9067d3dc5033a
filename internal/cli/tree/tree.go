// Package tree finds what lies below a folder, by the rules of the pattern "./..." and whatever the platform.
package tree

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A Tree is the Go code below one folder.
type Tree struct {
	Files   []string // the Go files, but for those of Modules
	Modules []string // the folders with a go.mod of their own
}

// Scan walks a folder. It passes over what it cannot read.
func Scan(root string) Tree {
	var t Tree
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return nil
		}
		path := filepath.Join(root, name)
		hidden := strings.HasPrefix(entry.Name(), ".") || strings.HasPrefix(entry.Name(), "_")
		if !entry.IsDir() {
			if !hidden && filepath.Ext(name) == ".go" {
				t.Files = append(t.Files, path)
			}
			return nil
		}
		if hidden || entry.Name() == "testdata" || entry.Name() == "vendor" {
			return fs.SkipDir
		}
		if _, err := os.Stat(filepath.Join(path, "go.mod")); err == nil {
			t.Modules = append(t.Modules, path)
			return fs.SkipDir
		}
		return nil
	})
	return t
}

// Holds reports whether path is the folder or lies below it.
func Holds(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}
