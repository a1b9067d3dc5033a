// A service attaches a value to its error with With. The HTTP layer finds that error and writes its details as JSON.
//
// Verdict: fails
// Path: ...Release
package errordetails

import (
	"net/http/httptest"

	"cases/layered/errordetails/api"
	"cases/layered/errordetails/seats"
	"cases/out"
)

func Run() (bool, error) {
	rec := httptest.NewRecorder()
	err := api.New(seats.NewService("12C")).Book(rec, httptest.NewRequest("POST", "/bookings?seat=12C", nil))
	return out.Has(rec.Body.String(), "12C"), err
}
