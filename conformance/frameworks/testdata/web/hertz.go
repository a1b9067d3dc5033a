package web

import (
	"cmp"

	"github.com/cloudwego/hertz/pkg/app"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

func inHertz(handle func(*app.RequestContext)) error {
	c := app.NewContext(0)
	return cmp.Or(trial.Caught(func() { handle(c) }), trial.Kept(string(c.Response.Body())))
}

func runHertz(t trial.Trial) {
	t.Got(inHertz(func(c *app.RequestContext) { c.JSON(200, values.NewJob()) }))
	t.Got(inHertz(func(c *app.RequestContext) { c.PureJSON(200, values.NewJob()) }))
	t.Got(inHertz(func(c *app.RequestContext) { c.IndentedJSON(200, values.NewJob()) }))
	t.Got(inHertz(func(c *app.RequestContext) { c.AbortWithStatusJSON(200, values.NewJob()) }))
	t.Got(inHertz(func(c *app.RequestContext) { c.XML(200, values.NewJob()) }))
	t.Got(inHertz(func(c *app.RequestContext) { c.JSON(200, values.Plain{Name: trial.Secret}) }))
}
