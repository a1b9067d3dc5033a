// Shop wires the layers together, and prints its answer to one request.
package main

import (
	"fmt"
	"log/slog"
	"net/http/httptest"
	"os"

	"example.com/shop/api"
	"example.com/shop/cache"
	"example.com/shop/orders"
)

func main() {
	log := slog.New(slog.NewJSONHandler(os.Stderr, nil))
	service := orders.New(cache.New(), log)

	answer := httptest.NewRecorder()
	api.Place(service).ServeHTTP(answer, httptest.NewRequest("POST", "/orders", nil))
	fmt.Print(answer.Body)
}
