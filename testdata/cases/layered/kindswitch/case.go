// A wrapper switches on the kind of its argument only to drain a channel into a slice. A struct goes on as it is.
//
// Verdict: fails
// Path: ...More
package kindswitch

import (
	"net/http/httptest"

	"cases/layered/kindswitch/search"
	"cases/out"
)

func Run() (bool, error) {
	rec := httptest.NewRecorder()
	err := search.NewHandler([]string{"kettle", "teapot"}).Query(rec, httptest.NewRequest("GET", "/search?q=tea", nil))
	return out.Has(rec.Body.String(), "teapot"), err
}
