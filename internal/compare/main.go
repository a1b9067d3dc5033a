// Compare prints how the findings and the sites of two builds of serialvet differ.
//
//	go run ./internal/compare [-flags 'FLAGS OF SERIALVET'] [-packages 'PATTERNS'] OLD NEW FOLDER...
//
// The exit status is 0 if nothing differs, 1 if something does, and 2 if a build could not analyze all of a folder.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	flags := flag.String("flags", "", "`flags` for both builds, such as '-strict -logs json'")
	packages := flag.String("packages", "./...", "the `patterns` to analyze in each folder")
	flag.Parse()
	differs, err := compare(os.Stdout, flag.Args(), slices.Concat(strings.Fields(*flags), strings.Fields(*packages)))
	if err != nil {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(2)
	}
	if differs {
		os.Exit(1)
	}
}

// compare gives args to both builds in each folder. An error in one folder does not keep it from the others.
func compare(out io.Writer, operands, args []string) (differs bool, err error) {
	if len(operands) < 3 {
		return false, errors.New("give the old build, the new build, and one folder or more; -h lists the flags")
	}
	oldBuild, oldErr := filepath.Abs(operands[0])
	newBuild, newErr := filepath.Abs(operands[1])
	if err := errors.Join(oldErr, newErr); err != nil {
		return false, err
	}
	for _, folder := range operands[2:] {
		for _, l := range []listing{findings, sites} {
			before, oldErr := l.of(oldBuild, folder, args)
			after, newErr := l.of(newBuild, folder, args)
			err = errors.Join(err, oldErr, newErr)
			if before == nil || after == nil {
				continue
			}
			changes := changesBetween(before, after)
			differs = differs || len(changes) > 0
			head := fmt.Sprintf("%s: %s: %d before, %d after, %d differ", folder, l.name, len(before), len(after), len(changes))
			_, writeErr := fmt.Fprintln(out, strings.Join(append([]string{head}, changes...), "\n"))
			err = errors.Join(err, writeErr)
		}
	}
	return differs, err
}
