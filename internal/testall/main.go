// Testall runs the tests of every module in the repository. Run it from the root:
//
//	go run ./internal/testall [flags of go test]
package main

import (
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	folders, err := modules()
	if err != nil {
		log.Fatal(err)
	}
	if !slices.Contains(folders, ".") {
		log.Fatal("there is no go.mod here; run this from the root of the repository")
	}
	var failed []string
	for _, folder := range folders {
		fmt.Println("== module", folder)
		// Many tests build and run programs, whose sources the test cache does not watch.
		cmd := exec.Command("go", slices.Concat([]string{"test", "-C", folder, "-count=1", "-timeout=30m", "./..."}, os.Args[1:])...)
		cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
		if err := cmd.Run(); err != nil {
			failed = append(failed, fmt.Sprintf("%s (%v)", folder, err))
		}
	}
	if len(failed) > 0 {
		log.Fatal("FAIL in module ", strings.Join(failed, ", "))
	}
}

// modules returns the folders that hold a go.mod, fixtures aside.
func modules() ([]string, error) {
	var folders []string
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != "." && (entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".")):
			return filepath.SkipDir
		case entry.Name() == "go.mod":
			folders = append(folders, filepath.Dir(path))
		}
		return nil
	})
	slices.Sort(folders)
	return folders, err
}
