// A request is given to a JSON logger.
//
// Fault: Request
// Prints: !ERROR
package main

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
)

func handle(log *slog.Logger, r *http.Request) {
	log.Info("received", "request", r)
}

func main() {
	handle(slog.New(slog.NewJSONHandler(os.Stdout, nil)), httptest.NewRequest("GET", "/", nil))
}
