package api

import (
	"fmt"
	"net/http"

	"cases/layered/cacheget/profiles"
)

type server struct{ profiles *profiles.Service }

func Routes(service *profiles.Service) http.Handler {
	s := &server{profiles: service}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /profiles/{id}", s.show)
	return mux
}

func (s *server) show(w http.ResponseWriter, r *http.Request) {
	p, err := s.profiles.Find(r.Context(), r.PathValue("id"))
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	fmt.Fprintln(w, p.Handle)
}
