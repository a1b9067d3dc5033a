package api

import (
	"encoding/json"
	"net/http"

	"cases/layered/memorywired/uploads"
)

func Routes(service *uploads.Service) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("POST /uploads/{name}", func(w http.ResponseWriter, r *http.Request) {
		name := r.PathValue("name")
		err := service.Begin(name)
		if err == nil {
			err = json.NewEncoder(w).Encode(map[string]string{"started": name})
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		}
	})
	return mux
}
