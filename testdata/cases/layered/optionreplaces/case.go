// A request's body is its parameters, unless an option replaces it. The call whose parameters hold a func does replace it.
//
// Verdict: fine
package optionreplaces

import (
	"bytes"
	"errors"

	"cases/layered/optionreplaces/rest"
	"cases/layered/optionreplaces/sdk"
	"cases/out"
)

func Run() (bool, error) {
	var sent bytes.Buffer
	client := sdk.NewClient(rest.New(&sent))
	err := errors.Join(
		client.Rename(sdk.RenameParams{From: "draft", To: "final"}),
		client.Export(sdk.ExportParams{Table: "invoices", OnProgress: func(int) {}}),
	)
	return out.Has(sent.Bytes(), "final", "invoices"), err
}
