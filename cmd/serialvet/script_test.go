package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"serialvet": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, scriptParams(t, "testdata/script"))
}

// scriptParams gives scripts this machine's Go caches, and no network.
func scriptParams(t *testing.T, folder string) testscript.Params {
	t.Helper()
	var goEnv map[string]string
	output, err := exec.Command("go", "env", "-json", "GOCACHE", "GOMODCACHE", "GOROOT", "CGO_ENABLED").Output()
	if err == nil {
		err = json.Unmarshal(output, &goEnv)
	}
	if err != nil {
		t.Fatal(err)
	}
	tool, err := exec.LookPath("serialvet")
	if err != nil {
		t.Fatal(err)
	}
	return testscript.Params{
		Dir:                 folder,
		RequireExplicitExec: true,
		UpdateScripts:       os.Getenv("UPDATE_SCRIPTS") != "",
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"status": status, "replace": replace, "usego": useGo},
		Condition:           func(name string) (bool, error) { return name == "cgo" && goEnv["CGO_ENABLED"] == "1", nil },
		Setup: func(env *testscript.Env) error {
			for name, value := range goEnv {
				env.Setenv(name, value)
			}
			env.Setenv("PATH", filepath.Join(goEnv["GOROOT"], "bin")+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("GOTOOLCHAIN", "local")
			env.Setenv("GOPROXY", "off")
			env.Setenv("SERIALVET", tool)
			return nil
		},
	}
}

// status is "status N PROGRAM ARG...": like exec, but it wants exactly that exit status, and no stack trace.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := "exit status 0"
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		got = err.Error()
	}
	if got != "exit status "+args[0] {
		ts.Fatalf("%s, want %s", got, args[0])
	}
	if strings.Contains(ts.ReadFile("stderr"), "goroutine ") {
		ts.Fatalf("a stack trace")
	}
}

// replace is "replace FILE OLD NEW", for every occurrence. Both texts may hold \n and \r.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	unescape := strings.NewReplacer(`\n`, "\n", `\r`, "\r").Replace
	text := ts.ReadFile(args[0])
	if !strings.Contains(text, unescape(args[1])) {
		ts.Fatalf("no %q in %s", args[1], args[0])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.ReplaceAll(text, unescape(args[1]), unescape(args[2]))), 0o644))
}

// useGo is "usego VERSION": it puts that release of Go first on PATH. The go command downloads it if need be.
func useGo(ts *testscript.TestScript, _ bool, args []string) {
	cmd := exec.Command("go", "env", "GOROOT")
	cmd.Dir, cmd.Env = os.TempDir(), append(os.Environ(), "GOTOOLCHAIN="+args[0], "GOROOT=")
	output, err := cmd.Output()
	ts.Check(err)
	root := strings.TrimSpace(string(output))
	ts.Setenv("GOROOT", root)
	ts.Setenv("PATH", filepath.Join(root, "bin")+string(os.PathListSeparator)+ts.Getenv("PATH"))
}
