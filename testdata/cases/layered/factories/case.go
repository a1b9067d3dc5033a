// Plugins register a factory for their default settings, and a command prints the product of each factory as JSON.
//
// Verdict: fails
// Path: ...Keep
package factories

import (
	"bytes"

	"cases/layered/factories/cli"
	"cases/layered/factories/filters"
	"cases/layered/factories/plugins"
	"cases/out"
)

func Run() (bool, error) {
	catalog := plugins.NewCatalog()
	filters.Install(catalog)

	var b bytes.Buffer
	err := cli.New(catalog, &b).PrintDefaults()
	return out.Has(b.Bytes(), "sample", "trim"), err
}
