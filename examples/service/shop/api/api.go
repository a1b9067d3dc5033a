// Package api answers HTTP requests.
package api

import (
	"encoding/json"
	"net/http"

	"example.com/shop/orders"
)

func writeJSON(w http.ResponseWriter, v any) {
	if err := json.NewEncoder(w).Encode(v); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
	}
}

func Place(service *orders.Service) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		order, err := service.Place(1)
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		writeJSON(w, order)
	}
}
