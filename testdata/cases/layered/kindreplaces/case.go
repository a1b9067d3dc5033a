// A wrapper switches on the kind of its argument to drain a channel into a slice, and it is given a channel.
//
// Verdict: fine
package kindreplaces

import (
	"net/http/httptest"

	"cases/layered/kindreplaces/search"
	"cases/out"
)

func Run() (bool, error) {
	rec := httptest.NewRecorder()
	err := search.NewHandler([]string{"kettle", "teapot"}).All(rec)
	return out.Has(rec.Body.String(), "kettle", "teapot"), err
}
