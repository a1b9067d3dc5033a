package web

import (
	"net/http/httptest"

	echo4 "github.com/labstack/echo/v4"
	echo5 "github.com/labstack/echo/v5"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

func echo4Context() echo4.Context {
	return echo4.New().NewContext(request(jsonBody), httptest.NewRecorder())
}

func runEcho4(t trial.Trial) {
	t.Got(echo4Context().JSON(200, values.NewJob()))
	t.Got(echo4Context().JSONPretty(200, values.NewJob(), " "))
	t.Got(echo4Context().JSONP(200, "f", values.NewJob()))
	t.Got(echo4Context().XML(200, values.NewJob()))
	t.Got(echo4Context().XMLPretty(200, values.NewJob(), " "))
	t.Got(echo4Context().JSON(200, map[string]int{"n": 1}))
	t.Got(echo4Context().XML(200, map[string]int{"n": 1}))
	t.Got(echo4Context().Bind(values.Plain{}))
	t.Got(echo4Context().Bind(&values.Plain{}))
}

func echo5Context() *echo5.Context {
	return echo5.New().NewContext(request(jsonBody), httptest.NewRecorder())
}

func runEcho5(t trial.Trial) {
	t.Got(echo5Context().JSON(200, values.NewJob()))
	t.Got(echo5Context().JSONPretty(200, values.NewJob(), " "))
	t.Got(echo5Context().JSONP(200, "f", values.NewJob()))
	t.Got(echo5Context().XML(200, values.NewJob()))
	t.Got(echo5Context().XMLPretty(200, values.NewJob(), " "))
	t.Got(echo5Context().JSON(200, map[string]int{"n": 1}))
	t.Got(echo5Context().XML(200, map[string]int{"n": 1}))
	t.Got(echo5Context().Bind(values.Plain{}))
	t.Got(echo5Context().Bind(&values.Plain{}))
}
