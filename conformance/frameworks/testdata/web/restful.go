package web

import (
	"cmp"
	"errors"
	"net/http/httptest"

	"github.com/emicklei/go-restful/v3"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

// inRestful returns the error of a handler that produces JSON, or ErrLost if its answer lacks the secret.
func inRestful(handle func(*restful.Response) error) error {
	w := httptest.NewRecorder()
	response := restful.NewResponse(w)
	response.SetRequestAccepts(restful.MIME_JSON)
	err := handle(response)
	return cmp.Or(err, trial.Kept(w.Body.String()))
}

func runRestful(t trial.Trial) {
	t.Got(inRestful(func(r *restful.Response) error { return r.WriteEntity(values.NewJob()) }))
	t.Got(inRestful(func(r *restful.Response) error { return r.WriteEntity(values.Plain{Name: trial.Secret}) }))
	t.Got(inRestful(func(r *restful.Response) error { return r.WriteEntity(map[string]string{"name": trial.Secret}) }))
	t.Got(inRestful(func(r *restful.Response) error { return r.WriteEntity(errors.New(trial.Secret)) }))
	t.Got(inRestful(func(r *restful.Response) error { return r.WriteHeaderAndEntity(201, values.NewJob()) }))
	t.Got(inRestful(func(r *restful.Response) error { return r.WriteAsJson(values.NewJob()) }))
	t.Got(inRestful(func(r *restful.Response) error { return r.WriteAsXml(values.NewJob()) }))
	t.Got(inRestful(func(r *restful.Response) error { return r.WriteJson(values.NewJob(), "") }))
	t.Got(inRestful(func(r *restful.Response) error { return r.WriteHeaderAndJson(201, values.NewJob(), "") }))
	t.Got(inRestful(func(r *restful.Response) error { return r.WriteHeaderAndXml(201, values.NewJob()) }))
	t.Got(restful.NewRequest(request(jsonBody)).ReadEntity(values.Plain{}))
	t.Got(restful.NewRequest(request(jsonBody)).ReadEntity(&values.Plain{}))
}
