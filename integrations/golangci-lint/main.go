// This program is golangci-lint with serialvet linked in, as "golangci-lint custom" would build it.
package main

import (
	"fmt"
	"os"
	"runtime"

	"github.com/golangci/golangci-lint/v2/pkg/commands"
	"github.com/golangci/golangci-lint/v2/pkg/exitcodes"

	_ "github.com/serialvet/serialvet/integrations/golangci-lint/plugin"
)

func main() {
	// golangci-lint keys its cache by this version, or by the executable's hash if it is
	// "(devel)". Only the hash changes with serialvet.
	info := commands.BuildInfo{Version: "(devel)", GoVersion: runtime.Version(), Commit: "source with serialvet", Date: "(unknown)"}
	if err := commands.Execute(info); err != nil {
		fmt.Fprintln(os.Stderr, "golangci-lint:", err)
		os.Exit(exitcodes.Failure)
	}
}
