package cli

import (
	"flag"
	"fmt"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/render"
)

const usageHead = `Serialvet names every field that an encoder rejects ("fails") or silently drops ("loses").

Usage:
  serialvet [flags] [packages]             check packages, such as ./...
  serialvet sites [flags] [packages]       list what was checked, and what was not seen
  serialvet explain [flags] PACKAGE.TYPE   draw a type's faults, and list the calls that encode it
  serialvet migrate [flags] [packages]     list the fields that encoding/json/v2 would change
  serialvet rules [NAME]                   list the rules, or explain one with examples
  serialvet version                        print the version

  go vet -vettool=$(which serialvet) [flags] [packages]
`

const usageFoot = `
To silence a finding, put //serialvet:ignore REASON on the call, field or type.
Exit status: 0 when clean, 1 with findings, 2 when any of the code could not be analyzed.

For contributors:
  serialvet summaries [flags] [packages]   print what is inferred of each function
`

func usage() string {
	var b strings.Builder
	b.WriteString(usageHead)
	for _, g := range new(options).flagGroups() {
		fmt.Fprintf(&b, "\n%s:\n", g.title)
		g.flags.VisitAll(func(f *flag.Flag) {
			operand, text := flag.UnquoteUsage(f)
			if f.DefValue != "" && f.DefValue != "false" {
				text += " (default " + f.DefValue + ")"
			}
			fmt.Fprintf(&b, "  %-24s %s\n", "-"+f.Name+" "+strings.ToUpper(operand), wrap(text))
		})
	}
	b.WriteString(usageFoot)
	return b.String()
}

// wrap breaks a flag's description so that the help fits 100 columns.
func wrap(text string) string {
	const indent, width = 27, 73
	return strings.Join(render.Wrap(text, width), "\n"+strings.Repeat(" ", indent))
}
