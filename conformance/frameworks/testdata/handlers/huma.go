package handlers

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type (
	jobOutput     struct{ Body values.Job }
	anyOutput     struct{ Body any }
	failureOutput struct{ Body values.Failure }
	plainOutput   struct {
		Status int
		Body   []values.Plain
	}
)

func getJob(context.Context, *struct{}) (*jobOutput, error) { return &jobOutput{values.NewJob()}, nil }

func getBoxedJob(context.Context, *struct{}) (*anyOutput, error) {
	return &anyOutput{values.NewJob()}, nil
}

func getFailure(context.Context, *struct{}) (*failureOutput, error) {
	return &failureOutput{values.Failure{Err: errors.New(trial.Secret)}}, nil
}

func getPlain(context.Context, *struct{}) (*plainOutput, error) {
	return &plainOutput{http.StatusOK, []values.Plain{{Name: trial.Secret}}}, nil
}

func getStream(context.Context, *struct{}) (*huma.StreamResponse, error) {
	return &huma.StreamResponse{Body: func(c huma.Context) { io.WriteString(c.BodyWriter(), trial.Secret) }}, nil
}

// Both of these have a marshaler that a copy lacks.
type (
	money  struct{ text string }
	masked struct{ Done chan int }
)

func (m money) MarshalJSON() ([]byte, error) { return json.Marshal(m.text) }

func (masked) MarshalJSON() ([]byte, error) { return json.Marshal(trial.Secret) }

type output[T any] struct{ Body T }

func getMoney(context.Context, *struct{}) (*output[money], error) {
	return &output[money]{money{trial.Secret}}, nil
}

func getAllMoney(context.Context, *struct{}) (*output[[]money], error) {
	return &output[[]money]{[]money{{trial.Secret}}}, nil
}

func getMasked(context.Context, *struct{}) (*output[masked], error) { return new(output[masked]), nil }

func inHuma(method string, register func(huma.API)) error {
	mux := http.NewServeMux()
	register(humago.New(mux, huma.DefaultConfig("Jobs", "1")))
	return answered(mux, method)
}

func runHuma(t trial.Trial) {
	t.Got(inHuma("GET", func(api huma.API) { huma.Get(api, "/", getJob) }))
	t.Got(inHuma("POST", func(api huma.API) { huma.Post(api, "/", getJob) }))
	t.Got(inHuma("PUT", func(api huma.API) { huma.Put(api, "/", getJob) }))
	t.Got(inHuma("PATCH", func(api huma.API) { huma.Patch(api, "/", getJob) }))
	t.Got(inHuma("DELETE", func(api huma.API) { huma.Delete(api, "/", getJob) }))
	t.Got(inHuma("GET", func(api huma.API) { huma.Register(api, huma.Operation{Method: "GET", Path: "/"}, getJob) }))
	t.Got(inHuma("GET", func(api huma.API) { huma.Get(api, "/", getBoxedJob) }))
	t.Got(inHuma("GET", func(api huma.API) { huma.Get(api, "/", getFailure) }))
	t.Got(inHuma("GET", func(api huma.API) { huma.Get(api, "/", getMoney) }))
	t.Got(inHuma("POST", func(api huma.API) { huma.Post(api, "/", getMoney) }))
	t.Got(inHuma("PUT", func(api huma.API) { huma.Put(api, "/", getMoney) }))
	t.Got(inHuma("PATCH", func(api huma.API) { huma.Patch(api, "/", getMoney) }))
	t.Got(inHuma("DELETE", func(api huma.API) { huma.Delete(api, "/", getMoney) }))
	t.Got(inHuma("GET", func(api huma.API) { huma.Register(api, huma.Operation{Method: "GET", Path: "/"}, getMasked) }))
	t.Got(inHuma("GET", func(api huma.API) { huma.Get(api, "/", getAllMoney) }))
	t.Got(inHuma("GET", func(api huma.API) { huma.Get(api, "/", getPlain) }))
	t.Got(inHuma("GET", func(api huma.API) { huma.Get(api, "/", getStream) }))
}
