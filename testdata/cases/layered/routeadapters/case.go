// One table holds all routes. The endpoint whose result has a channel is adapted by the wrapper that streams it.
//
// Verdict: fine
package routeadapters

import (
	"errors"
	"net/http/httptest"

	"cases/layered/routeadapters/builds"
	"cases/layered/routeadapters/router"
	"cases/out"
)

func Run() (bool, error) {
	logs := &builds.Handlers{Name: "release", Lines: []string{"compiling", "linking"}}
	routes := router.New()
	routes.Handle("/build", router.JSON(logs.Summary))
	routes.Handle("/build/log", router.Events(logs.Follow))

	rec := httptest.NewRecorder()
	err := errors.Join(
		routes.Serve(rec, httptest.NewRequest("GET", "/build", nil)),
		routes.Serve(rec, httptest.NewRequest("GET", "/build/log", nil)),
	)
	return out.Has(rec.Body.String(), "release", "data: linking"), err
}
