package handlers

import (
	"context"
	"fmt"
	"net/http"

	"github.com/go-kit/kit/endpoint"
	kit "github.com/go-kit/kit/transport/http"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

func jobEndpoint() endpoint.Endpoint {
	return func(context.Context, any) (any, error) { return values.NewJob(), nil }
}

func plainEndpoint(context.Context, any) (any, error) { return values.Plain{Name: trial.Secret}, nil }

func encodeAsText(_ context.Context, w http.ResponseWriter, response any) error {
	return trial.Second(fmt.Fprint(w, trial.Secret, response))
}

// encodeLate holds the status back, which the stock encoder sends before it fails.
func encodeLate(ctx context.Context, w http.ResponseWriter, response any) error {
	return kit.EncodeJSONResponse(ctx, noStatus{w}, response)
}

type noStatus struct{ http.ResponseWriter }

func (noStatus) WriteHeader(int) {}

func runKit(t trial.Trial) {
	t.Got(answered(kit.NewServer(jobEndpoint(), kit.NopRequestDecoder, encodeLate), "GET"))
	t.Got(answered(kit.NewServer(jobEndpoint(), kit.NopRequestDecoder, encodeAsText), "GET"))
	t.Got(answered(kit.NewServer(plainEndpoint, kit.NopRequestDecoder, kit.EncodeJSONResponse), "GET"))
}
