package fix

import (
	"context"
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/govet"
)

// A target is a platform with build tags. The zero target is the one in use.
type target struct {
	govet.Platform
	tags []string
}

// maxTags bounds the tags of one file whose combinations are tried.
const maxTags = 6

// targetsFor returns the target in use, and enough others that each file that can be built is in one of them.
func targetsFor(ctx context.Context, setup *govet.Setup, scratch govet.Scratch, buildFlags, files []string) ([]target, error) {
	targets := []target{{}}
	covered := []target{{Platform: setup.Platform()}}
	if setup.SetsTags(buildFlags) {
		targets = append(targets, covered...) // for the files that those tags leave out
	}
	var platforms []govet.Platform
	for _, file := range files {
		if slices.ContainsFunc(covered, func(t target) bool { return t.builds(file) }) {
			continue
		}
		if platforms == nil {
			all, err := scratch.Platforms(ctx)
			if err != nil {
				return nil, err
			}
			platforms = append([]govet.Platform{setup.Platform()}, all...)
		}
		if t, ok := targetOf(file, platforms); ok {
			targets, covered = append(targets, t), append(covered, t)
		}
	}
	return targets, nil
}

// targetOf returns a target that builds the file, with as few tags as it can.
func targetOf(file string, platforms []govet.Platform) (target, bool) {
	sets := [][]string{nil}
	for _, tag := range customTags(file, platforms) {
		for _, set := range sets {
			sets = append(sets, append(slices.Clip(set), tag))
		}
	}
	for _, tags := range sets {
		for _, platform := range platforms {
			if t := (target{platform, tags}); t.builds(file) {
				return t, true
			}
		}
	}
	return target{}, false
}

// customTags returns the tags in a file's constraint that -tags may set. By custom, "ignore" is never set.
func customTags(file string, platforms []govet.Platform) []string {
	tags := constraintTags(file)
	tags = slices.DeleteFunc(tags, func(tag string) bool {
		return slices.Contains([]string{"ignore", "unix", "cgo", "gc", "gccgo"}, tag) || strings.Contains(tag, ".") ||
			slices.ContainsFunc(platforms, func(p govet.Platform) bool { return p.GOOS == tag || p.GOARCH == tag })
	})
	return tags[:min(len(tags), maxTags)]
}

// constraintTags returns the tags that a file's name and build constraint mention.
func constraintTags(file string) []string {
	alone := build.Default
	alone.ReadDir = func(string) ([]fs.FileInfo, error) {
		info, err := os.Stat(file)
		return []fs.FileInfo{info}, err
	}
	pkg, _ := alone.ImportDir(filepath.Dir(file), 0) // it fails on a file that is left out, and still lists its tags
	return pkg.AllTags
}

func (t target) builds(file string) bool {
	selector := build.Default
	selector.GOOS, selector.GOARCH, selector.BuildTags = t.GOOS, t.GOARCH, t.tags
	selector.CgoEnabled = selector.CgoEnabled && t.GOOS == build.Default.GOOS && t.GOARCH == build.Default.GOARCH
	match, _ := selector.MatchFile(filepath.Split(file)) // a file that cannot be read is in no build
	return match
}

func (t target) env() []string {
	if t.GOOS == "" {
		return nil
	}
	return []string{"GOOS=" + t.GOOS, "GOARCH=" + t.GOARCH}
}

func (t target) withTags(buildFlags []string) []string {
	if t.GOOS == "" {
		return buildFlags
	}
	return append(slices.Clip(buildFlags), "-tags="+strings.Join(t.tags, ","))
}

// String returns the words that follow "the build" in a message.
func (t target) String() string {
	switch {
	case t.GOOS == "":
		return ""
	case len(t.tags) == 0:
		return " for " + t.GOOS + "/" + t.GOARCH
	}
	return " for " + t.GOOS + "/" + t.GOARCH + " with -tags " + strings.Join(t.tags, ",")
}
