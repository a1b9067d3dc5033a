package auth

import (
	"net/http"

	"cases/layered/contextvalue/audit"
)

type Principal struct {
	Account string
	Can     func(action string) bool
}

func Middleware(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		who := &Principal{Account: r.Header.Get("X-Account"), Can: func(string) bool { return true }}
		next.ServeHTTP(w, r.WithContext(audit.WithActor(r.Context(), who)))
	})
}
