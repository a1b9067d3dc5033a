package api

import (
	"encoding/json"
	"errors"
	"net/http"

	"cases/layered/errorhandled/apperr"
	"cases/layered/errorhandled/seats"
)

type API struct{ seats *seats.Service }

func New(service *seats.Service) *API { return &API{seats: service} }

func (a *API) Book(w http.ResponseWriter, r *http.Request) error {
	err := a.seats.Reserve(r.FormValue("seat"))
	if known, ok := errors.AsType[*apperr.Error](err); ok {
		w.WriteHeader(http.StatusConflict)
		return json.NewEncoder(w).Encode(known)
	}
	return err
}
