// A client sets the body with a functional option, and hands it to an injected builder that holds a marshaller.
//
// Verdict: fails
// Path: ...OnProgress
package requestoption

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"

	"cases/layered/requestoption/sdk"
	"cases/layered/requestoption/wire"
	"cases/out"
)

func Run() (bool, error) {
	rec := httptest.NewRecorder()
	echo := func(r *http.Request) error {
		_, err := io.Copy(rec, r.Body)
		return err
	}
	client := sdk.NewClient(wire.NewBuilder(wire.JSONMarshaller{}), echo)
	err := client.CreateExport(context.Background(), sdk.ExportRequest{Table: "invoices", OnProgress: func(int) {}})
	return out.Has(rec.Body.String(), "invoices"), err
}
