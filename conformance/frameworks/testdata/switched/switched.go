// Package switched installs other serializers.
package switched

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"

	"github.com/go-chi/render"
	"github.com/go-resty/resty/v2"
	"github.com/gofiber/fiber/v2"
	"github.com/gorilla/securecookie"
	"github.com/labstack/echo/v4"
	"github.com/rs/zerolog"
	"github.com/valyala/fasthttp"
	"go.temporal.io/api/common/v1"
	"go.temporal.io/sdk/converter"
	"go.temporal.io/sdk/testsuite"
	"go.temporal.io/sdk/workflow"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

// printed is a serializer that takes anything.
type printed struct{ echo.DefaultJSONSerializer }

func (printed) Serialize(c echo.Context, v any, _ string) error {
	return trial.Second(fmt.Fprint(c.Response(), v))
}

func printValue(v any) ([]byte, error) { return fmt.Append(nil, v), nil }

// printedPayloads is a converter that takes anything.
type printedPayloads struct{ converter.PayloadConverter }

func (p printedPayloads) ToPayload(v any) (*common.Payload, error) {
	return p.PayloadConverter.ToPayload(fmt.Sprint(v))
}

type rendered struct{ Done chan int }

func (rendered) Render(http.ResponseWriter, *http.Request) error { return nil }

type unregistered struct{ Name string }

// Run gives each library what its own serializer would reject.
func Run(t trial.Trial) {
	r := httptest.NewRequest(http.MethodGet, "/", nil)
	e := echo.New()
	e.JSONSerializer = printed{}
	t.Got(e.NewContext(r, httptest.NewRecorder()).JSON(200, values.NewJob()))
	t.Got(fiber.New(fiber.Config{JSONEncoder: printValue}).AcquireCtx(new(fasthttp.RequestCtx)).JSON(values.NewJob()))

	defer func() { render.Respond = render.DefaultResponder }()
	render.Respond = func(w http.ResponseWriter, _ *http.Request, v any) { fmt.Fprint(w, v) }
	t.Got(render.Render(httptest.NewRecorder(), r, rendered{}))

	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	t.Got(trial.Second(resty.New().SetJSONMarshaler(printValue).R().SetBody(values.NewJob()).Post(server.URL)))

	cookie := securecookie.New(securecookie.GenerateRandomKey(32), nil).SetSerializer(securecookie.JSONEncoder{})
	t.Got(trial.Second(cookie.Encode("user", map[string]any{"user": unregistered{}})))

	out := new(values.Log)
	asText := func(_ []string, a slog.Attr) slog.Attr { return slog.String(a.Key, a.Value.String()) }
	log := slog.New(slog.NewJSONHandler(out, &slog.HandlerOptions{ReplaceAttr: asText}))
	t.Got(out.After(func() { log.Info(trial.Secret, "k", values.NewJob()) }))

	core, _ := observer.New(zap.InfoLevel)
	t.Got(trial.Caught(func() { zap.New(core).Info("m", zap.Any("k", values.NewJob())) }))

	original := zerolog.InterfaceMarshalFunc
	defer func() { zerolog.InterfaceMarshalFunc = original }()
	zerolog.InterfaceMarshalFunc = printValue
	t.Got(out.After(func() { new(zerolog.New(out)).Info().Any("k", values.NewJob()).Msg(trial.Secret) }))

	env := new(testsuite.WorkflowTestSuite).NewTestWorkflowEnvironment()
	env.SetDataConverter(converter.NewCompositeDataConverter(printedPayloads{converter.NewJSONPayloadConverter()}))
	t.Got(trial.Caught(func() { env.ExecuteWorkflow(func(workflow.Context, any) error { return nil }, values.NewJob()) }))
}
