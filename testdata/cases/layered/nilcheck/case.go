// A wrapper uses reflection only to answer 204 for a nil pointer. Everything else is encoded.
//
// Verdict: fails
// Path: ...Renew
package nilcheck

import (
	"net/http/httptest"

	"cases/layered/nilcheck/leases"
	"cases/out"
)

func Run() (bool, error) {
	rec := httptest.NewRecorder()
	err := leases.NewHandler("shard4").Show(rec, httptest.NewRequest("GET", "/lease?name=shard4", nil))
	return out.Has(rec.Body.String(), "shard4"), err
}
