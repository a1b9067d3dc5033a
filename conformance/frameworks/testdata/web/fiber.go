package web

import (
	"errors"
	"net/http"
	"net/http/httptest"

	fiber2 "github.com/gofiber/fiber/v2"
	fiber3 "github.com/gofiber/fiber/v3"
	"github.com/valyala/fasthttp"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

func fastRequest(body string) *fasthttp.RequestCtx {
	c := new(fasthttp.RequestCtx)
	c.Request.Header.SetContentType("application/json")
	c.Request.SetRequestURI("/?Name=ada")
	c.Request.SetBodyString(body)
	return c
}

// agentError sends a request to a server that accepts anything.
func agentError(prepare func(*fiber2.Agent)) error {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer server.Close()
	agent := fiber2.Post(server.URL)
	prepare(agent)
	_, _, errs := agent.Bytes()
	return errors.Join(errs...)
}

func runFiber2(t trial.Trial) {
	c := fiber2.New().AcquireCtx(fastRequest(jsonBody))
	t.Got(c.JSON(values.NewJob()))
	t.Got(c.JSONP(values.NewJob()))
	t.Got(c.XML(values.NewJob()))
	t.Got(c.JSON(map[string]int{"n": 1}))
	t.Got(c.XML(map[string]int{"n": 1}))
	t.Got(c.BodyParser(values.Plain{}))
	t.Got(c.BodyParser(&values.Plain{}))
	t.Got(trial.Caught(func() { trial.Check(c.QueryParser(values.Plain{})) }))
	t.Got(c.QueryParser(&values.Plain{}))
	t.Got(agentError(func(a *fiber2.Agent) { a.JSON(values.NewJob()) }))
	t.Got(agentError(func(a *fiber2.Agent) { a.XML(values.NewJob()) }))
	t.Got(agentError(func(a *fiber2.Agent) { a.JSON(map[string]int{"n": 1}) }))
	t.Got(agentError(func(a *fiber2.Agent) { a.XML(map[string]int{"n": 1}) }))
}

func fiber3Context(body string) fiber3.Ctx { return fiber3.New().AcquireCtx(fastRequest(body)) }

func runFiber3(t trial.Trial) {
	c := fiber3Context(jsonBody)
	concrete := c.(*fiber3.DefaultCtx)
	t.Got(c.JSON(values.NewJob()))
	t.Got(c.JSONP(values.NewJob()))
	t.Got(c.XML(values.NewJob()))
	t.Got(c.JSON(map[string]int{"n": 1}))
	t.Got(c.XML(map[string]int{"n": 1}))
	t.Got(c.Res().JSON(values.NewJob()))
	t.Got(c.Res().JSONP(values.NewJob()))
	t.Got(c.Res().XML(values.NewJob()))
	t.Got(c.Res().JSON(map[string]int{"n": 1}))
	t.Got(c.Res().XML(map[string]int{"n": 1}))
	t.Got(concrete.JSON(values.NewJob()))
	t.Got(concrete.JSONP(values.NewJob()))
	t.Got(concrete.XML(values.NewJob()))
	t.Got(concrete.JSON(map[string]int{"n": 1}))
	t.Got(concrete.XML(map[string]int{"n": 1}))
	t.Got(c.Bind().JSON(values.Plain{}))
	t.Got(c.Bind().Body(values.Plain{}))
	t.Got(c.Bind().JSON(&values.Plain{}))
	t.Got(c.Bind().Body(&values.Plain{}))
	t.Got(trial.Caught(func() { trial.Check(c.Bind().Query(values.Plain{})) }))
	t.Got(c.Bind().Query(&values.Plain{}))
	t.Got(fiber3Context(xmlBody).Bind().XML(values.Plain{}))
	t.Got(fiber3Context(xmlBody).Bind().XML(&values.Plain{}))
}
