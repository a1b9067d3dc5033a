package web

import (
	"errors"
	"net/http"
	"net/http/httptest"

	"github.com/go-chi/render"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type rendered struct{ values.Job }

func (*rendered) Render(http.ResponseWriter, *http.Request) error { return nil }

// inChi returns the error that is written in place of an answer.
func inChi(handle func(http.ResponseWriter, *http.Request)) error {
	w := httptest.NewRecorder()
	handle(w, request(""))
	if w.Code != http.StatusOK {
		return errors.New(w.Body.String())
	}
	return trial.Kept(w.Body.String())
}

func runChi(t trial.Trial) {
	t.Got(inChi(func(w http.ResponseWriter, r *http.Request) { render.JSON(w, r, values.NewJob()) }))
	t.Got(inChi(func(w http.ResponseWriter, r *http.Request) { render.XML(w, r, values.NewJob()) }))
	t.Got(inChi(func(w http.ResponseWriter, r *http.Request) { render.Respond(w, r, values.NewJob()) }))
	t.Got(inChi(func(w http.ResponseWriter, r *http.Request) { render.Respond(w, r, values.Plain{Name: trial.Secret}) }))
	t.Got(inChi(func(w http.ResponseWriter, r *http.Request) { render.Render(w, r, &rendered{values.NewJob()}) }))
	t.Got(inChi(func(w http.ResponseWriter, r *http.Request) {
		render.RenderList(w, r, []render.Renderer{&rendered{values.NewJob()}})
	}))
}
