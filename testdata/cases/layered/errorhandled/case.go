// An error that carries a func among its details is handled by the service. Only another error, with plain details, is encoded.
//
// Verdict: fine
package errorhandled

import (
	"net/http/httptest"

	"cases/layered/errorhandled/api"
	"cases/layered/errorhandled/seats"
	"cases/out"
)

func Run() (bool, error) {
	rec := httptest.NewRecorder()
	err := api.New(seats.NewService()).Book(rec, httptest.NewRequest("POST", "/bookings?seat=99Z", nil))
	return out.Has(rec.Body.String(), "no_such_seat", "99Z"), err
}
