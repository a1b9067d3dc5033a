// Testall runs the tests of every module in the repository. Run it from the root:
//
//	go run ./internal/testall [-many[=SEED]] [flags of go test]
//
// With -many, the tests that generate programs and values run many rounds, from that seed or else from a new one, which is printed.
package main

import (
	"fmt"
	"io/fs"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/serialvet/serialvet/internal/testrounds"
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
	seed, testFlags, err := cutMany(os.Args[1:])
	if err != nil {
		log.Fatal(err)
	}
	if seed != "" {
		fmt.Printf("== many rounds; to repeat them: -many=%s\n", seed)
	}
	var failed []string
	for _, folder := range folders {
		fmt.Println("== module", folder)
		// Many tests build and run programs, whose sources the test cache does not watch.
		cmd := exec.Command("go", slices.Concat([]string{"test", "-C", folder, "-count=1", "-timeout=30m", "./..."}, testFlags)...)
		cmd.Env = append(os.Environ(), testrounds.Variable+"="+seed)
		cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
		if err := cmd.Run(); err != nil {
			failed = append(failed, fmt.Sprintf("%s (%v)", folder, err))
		}
	}
	if len(failed) > 0 {
		log.Fatal("FAIL in module ", strings.Join(failed, ", "))
	}
}

// cutMany takes -many out of the arguments. The seed is empty without it.
func cutMany(args []string) (seed string, rest []string, err error) {
	for _, arg := range args {
		name, value, hasValue := strings.Cut(arg, "=")
		switch {
		case name != "-many":
			rest = append(rest, arg)
		case hasValue:
			seed = value
			if _, err := strconv.ParseUint(seed, 10, 64); err != nil {
				return "", nil, fmt.Errorf("the seed of -many must be a number: %w", err)
			}
		default:
			seed = fmt.Sprint(rand.Uint32())
		}
	}
	return seed, rest, nil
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
