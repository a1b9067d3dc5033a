// Serialvet reports values that an encoder rejects or silently empties.
//
// Run it alone, as "serialvet ./...", or as go vet's tool, with "go vet -vettool=$(which serialvet) ./...".
// "serialvet -h" lists its commands and flags.
package main

import (
	"os"

	"github.com/serialvet/serialvet/internal/cli"
	"github.com/serialvet/serialvet/internal/cli/vettool"
)

func main() {
	if vettool.Called(os.Args[1:]) {
		vettool.Main()
	}
	os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr))
}
