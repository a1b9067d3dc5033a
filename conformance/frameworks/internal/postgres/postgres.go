// Package postgres starts a PostgreSQL server on loopback, for one test.
package postgres

import (
	"fmt"
	"net"
	"os/exec"
	"path/filepath"
	"testing"
)

// Variable names the environment variable that holds the folder of initdb and pg_ctl.
const Variable = "SERIALVET_POSTGRES"

// Start returns the URL of an empty database, whose server ends with the test.
func Start(t *testing.T, programs string) string {
	home := t.TempDir()
	run := func(program string, args ...string) {
		cmd := exec.Command(filepath.Join(programs, program), append([]string{"--pgdata", filepath.Join(home, "data")}, args...)...)
		cmd.Dir = home
		check(t, withoutRoot(cmd, home))
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", cmd, err, output)
		}
	}
	port := freePort(t)
	run("initdb", "--username=test", "--auth=trust", "--no-sync", "--locale=C", "--encoding=UTF8")
	settings := fmt.Sprintf("-h 127.0.0.1 -p %d -c unix_socket_directories= -c fsync=off", port)
	run("pg_ctl", "--wait", "--log", filepath.Join(home, "log"), "--options", settings, "start")
	t.Cleanup(func() { run("pg_ctl", "--mode=immediate", "stop") })
	return fmt.Sprintf("postgres://test@127.0.0.1:%d/postgres?sslmode=disable", port)
}

func freePort(t *testing.T) int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, listener.Close())
	return listener.Addr().(*net.TCPAddr).Port
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
