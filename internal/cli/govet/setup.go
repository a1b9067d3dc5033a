package govet

import (
	"context"
	"errors"
	"fmt"
	"go/version"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/vettool"
)

// oldestGo is the oldest release whose go vet the command is tested with.
const oldestGo = "go1.25"

// A Setup is the go command in use, as it is set up for the current folder.
type Setup struct {
	env goEnv
}

type goEnv struct {
	Platform
	GOVERSION, GOMOD, GOWORK, GOMODCACHE, GOTMPDIR, GOFLAGS string
}

// FindSetup returns an error if this program cannot work with the Go in use, or the current folder is in no module.
func FindSetup(ctx context.Context) (*Setup, error) {
	var env goEnv
	args := []string{"env", "-json", "GOOS", "GOARCH", "GOVERSION", "GOMOD", "GOWORK", "GOMODCACHE", "GOTMPDIR", "GOFLAGS"}
	if _, err := stream(ctx, nil, args, func(e goEnv) { env = e }); err != nil {
		return nil, err
	}
	release, _, _ := strings.Cut(env.GOVERSION, " ") // experiments follow it
	if version.IsValid(release) && version.Compare(version.Lang(release), oldestGo) < 0 {
		return nil, fmt.Errorf("the Go in use is %s, and serialvet needs %s or later; upgrade Go, or set GOTOOLCHAIN=%[2]s.0 for this run", release, oldestGo)
	}
	if err := vettool.CheckGo(release); err != nil {
		return nil, err
	}
	if env.GOWORK == "off" {
		env.GOWORK = ""
	}
	if env.GOMOD == os.DevNull && env.GOWORK == "" {
		return nil, errors.New(`there is no go.mod in this folder or above it; run serialvet inside a module, or start one with "go mod init"`)
	}
	return &Setup{env}, nil
}

// SetsTags reports whether the flags, or GOFLAGS, set build tags.
func (s *Setup) SetsTags(buildFlags []string) bool {
	return strings.Contains(s.env.GOFLAGS+strings.Join(buildFlags, " "), "-tags=")
}

// WorkspaceFile returns the path of go.work, or "" outside a workspace.
func (s *Setup) WorkspaceFile() string { return s.env.GOWORK }

// WorkspaceDir returns the folder of go.work, or "" outside a workspace.
func (s *Setup) WorkspaceDir() string {
	if s.env.GOWORK == "" {
		return ""
	}
	return filepath.Dir(s.env.GOWORK)
}

// ImportPaths returns those of the packages, their tests, and all that they import.
func (s *Setup) ImportPaths(ctx context.Context, patterns, buildFlags []string) ([]string, error) {
	var paths []string
	own := []string{"list", "-e", "-deps", "-test", "-buildvcs=false", "-json=ImportPath"}
	_, err := stream(ctx, nil, slices.Concat(own, buildFlags, patterns), func(p struct{ ImportPath string }) {
		path, _, _ := strings.Cut(p.ImportPath, " ") // a package that is compiled for a test is "p [p.test]"
		paths = append(paths, path)
	})
	return paths, err
}

// PackageNames returns the name of each package of the main module, or of the workspace's modules, by import path.
func (s *Setup) PackageNames(ctx context.Context, buildFlags []string) (map[string]string, error) {
	names := make(map[string]string)
	own := []string{"list", "-e", "-find", "-buildvcs=false", "-json=ImportPath,Name"}
	_, err := stream(ctx, nil, slices.Concat(own, buildFlags, []string{"work"}), func(p struct{ ImportPath, Name string }) { names[p.ImportPath] = p.Name })
	return names, err
}

// ModuleDirs returns the folders of the main module, or of the workspace's modules.
func (s *Setup) ModuleDirs(ctx context.Context) ([]string, error) {
	if s.env.GOMOD == "" && s.env.GOWORK == "" {
		return nil, nil // GOPATH mode
	}
	var dirs []string
	_, err := stream(ctx, nil, []string{"list", "-m", "-json=Dir"}, func(module struct{ Dir string }) { dirs = append(dirs, module.Dir) })
	return dirs, err
}

// A Platform is a system that Go builds for.
type Platform struct{ GOOS, GOARCH string }

// Platform returns the one that is built for.
func (s *Setup) Platform() Platform { return s.env.Platform }

// Platforms returns all that the Go in use can build for.
func (s Scratch) Platforms(ctx context.Context) ([]Platform, error) {
	var all []Platform
	_, err := stream(ctx, s.Env, []string{"tool", "dist", "list", "-json"}, func(list []Platform) { all = list })
	return all, err
}
