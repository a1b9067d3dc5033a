package main

import (
	"bytes"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"
)

// TestInstall gives its script this module's source in ./source, and as v0.1.0 in a proxy made of files.
func TestInstall(t *testing.T) {
	const root = "../.."
	release := module.Version{Path: "github.com/serialvet/serialvet", Version: "v0.1.0"}
	var archive bytes.Buffer
	if err := zip.CreateFromDir(&archive, release, root); err != nil {
		t.Fatal(err)
	}
	goMod, err := os.ReadFile(filepath.Join(root, "go.mod"))
	if err != nil {
		t.Fatal(err)
	}
	// The script has no network, and takes the dependencies from this machine's module cache.
	if output, err := exec.Command("go", "mod", "download").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}

	params := scriptParams(t, "testdata/install")
	setup := params.Setup
	params.Setup = func(env *testscript.Env) error {
		if err := setup(env); err != nil {
			return err
		}
		proxy := filepath.Join(env.WorkDir, "proxy")
		versions := filepath.Join(proxy, release.Path, "@v")
		if err := os.MkdirAll(versions, 0o755); err != nil {
			return err
		}
		for name, data := range map[string][]byte{
			"list":        []byte("v0.1.0\n"),
			"v0.1.0.info": []byte(`{"Version": "v0.1.0"}`),
			"v0.1.0.mod":  goMod,
			"v0.1.0.zip":  archive.Bytes(),
		} {
			if err := os.WriteFile(filepath.Join(versions, name), data, 0o644); err != nil {
				return err
			}
		}
		env.Setenv("GOPROXY", fileURL(proxy)+","+fileURL(filepath.Join(env.Getenv("GOMODCACHE"), "cache", "download")))
		source := filepath.Join(env.WorkDir, "source")
		env.Setenv("ORIGIN", fileURL(source))
		if err := zip.Unzip(source, release, filepath.Join(versions, "v0.1.0.zip")); err != nil {
			return err
		}
		// In a worktree or submodule .git is a file, which the zip keeps. It would
		// lead the script's git commands into the real repository.
		return os.RemoveAll(filepath.Join(source, ".git"))
	}
	testscript.Run(t, params)
}

func fileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}
