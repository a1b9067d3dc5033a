package api

import (
	"encoding/json"
	"errors"
	"net/http"

	"cases/layered/errordetails/apperr"
	"cases/layered/errordetails/seats"
)

type API struct{ seats *seats.Service }

func New(service *seats.Service) *API { return &API{seats: service} }

func (a *API) Book(w http.ResponseWriter, r *http.Request) error {
	if err := a.seats.Reserve(r.FormValue("seat")); err != nil {
		return writeError(w, err)
	}
	w.WriteHeader(http.StatusCreated)
	return nil
}

func writeError(w http.ResponseWriter, err error) error {
	var known *apperr.Error
	if !errors.As(err, &known) {
		known = apperr.New("internal")
	}
	w.WriteHeader(http.StatusConflict)
	return json.NewEncoder(w).Encode(known)
}
