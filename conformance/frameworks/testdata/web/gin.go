package web

import (
	"errors"
	"net/http/httptest"

	"github.com/gin-gonic/gin"
	"github.com/gin-gonic/gin/binding"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

// inGin returns the error that a handler leaves, or ErrLost if its answer lacks the secret.
func inGin(handle func(*gin.Context)) error {
	w := httptest.NewRecorder()
	c, _ := gin.CreateTestContext(w)
	c.Request = request("")
	if err := trial.Caught(func() { handle(c) }); err != nil {
		return err
	}
	if last := c.Errors.Last(); last != nil {
		return last
	}
	return trial.Kept(w.Body.String())
}

func ginContext(body string) *gin.Context {
	c, _ := gin.CreateTestContext(httptest.NewRecorder())
	c.Request = request(body)
	return c
}

func runGin(t trial.Trial) {
	gin.SetMode(gin.ReleaseMode)
	t.Got(inGin(func(c *gin.Context) { c.JSON(200, values.NewJob()) }))
	t.Got(inGin(func(c *gin.Context) { c.IndentedJSON(200, values.NewJob()) }))
	t.Got(inGin(func(c *gin.Context) { c.SecureJSON(200, values.NewJob()) }))
	t.Got(inGin(func(c *gin.Context) { c.JSONP(200, values.NewJob()) }))
	t.Got(inGin(func(c *gin.Context) { c.AsciiJSON(200, values.NewJob()) }))
	t.Got(inGin(func(c *gin.Context) { c.PureJSON(200, values.NewJob()) }))
	t.Got(inGin(func(c *gin.Context) { c.AbortWithStatusJSON(200, values.NewJob()) }))
	t.Got(inGin(func(c *gin.Context) { c.AbortWithStatusPureJSON(200, values.NewJob()) }))
	t.Got(inGin(func(c *gin.Context) { c.XML(200, values.NewJob()) }))
	t.Got(inGin(func(c *gin.Context) { c.YAML(200, values.NewJob()) }))
	t.Got(inGin(func(c *gin.Context) { c.TOML(200, values.NewJob()) }))
	t.Got(inGin(func(c *gin.Context) { c.BSON(200, values.NewJob()) }))
	t.Got(inGin(func(c *gin.Context) { c.JSON(200, values.Plain{Name: trial.Secret}) }))
	t.Got(inGin(func(c *gin.Context) { c.XML(200, values.Plain{Name: trial.Secret}) }))
	t.Got(inGin(func(c *gin.Context) { c.YAML(200, values.Plain{Name: trial.Secret}) }))
	t.Got(inGin(func(c *gin.Context) { c.TOML(200, values.Plain{Name: trial.Secret}) }))
	t.Got(inGin(func(c *gin.Context) { c.BSON(200, values.Plain{Name: trial.Secret}) }))
	t.Got(inGin(func(c *gin.Context) { c.JSON(500, gin.H{"error": errors.New(trial.Secret)}) }))
	t.Got(inGin(func(c *gin.Context) {
		c.Negotiate(200, gin.Negotiate{Offered: []string{gin.MIMEJSON}, Data: map[string]string{"name": trial.Secret}})
	}))

	t.Got(ginContext(jsonBody).BindJSON(values.Plain{}))
	t.Got(ginContext(jsonBody).ShouldBindJSON(values.Plain{}))
	t.Got(ginContext(jsonBody).ShouldBindBodyWithJSON(values.Plain{}))
	t.Got(ginContext(jsonBody).Bind(values.Plain{}))
	t.Got(ginContext(jsonBody).ShouldBind(values.Plain{}))
	t.Got(ginContext(jsonBody).ShouldBindJSON(&values.Plain{}))
	t.Got(ginContext(jsonBody).ShouldBind(&values.Plain{}))
	t.Got(ginContext(jsonBody).ShouldBind(&map[string]string{}))
	t.Got(ginContext(xmlBody).BindXML(values.Plain{}))
	t.Got(ginContext(xmlBody).ShouldBindXML(values.Plain{}))
	t.Got(ginContext(xmlBody).ShouldBindBodyWithXML(values.Plain{}))
	t.Got(ginContext(xmlBody).ShouldBindXML(&values.Plain{}))

	t.Got(bound(func(c *gin.Context) error { return c.BindQuery(values.Plain{}) }))
	t.Got(bound(func(c *gin.Context) error { return c.ShouldBindQuery(values.Plain{}) }))
	t.Got(bound(func(c *gin.Context) error { return c.BindHeader(values.Plain{}) }))
	t.Got(bound(func(c *gin.Context) error { return c.ShouldBindHeader(values.Plain{}) }))
	t.Got(bound(func(c *gin.Context) error { return c.BindUri(values.Plain{}) }))
	t.Got(bound(func(c *gin.Context) error { return c.ShouldBindUri(values.Plain{}) }))
	t.Got(ginContext("name: ada").BindYAML(values.Plain{}))
	t.Got(ginContext("name: ada").ShouldBindYAML(values.Plain{}))
	t.Got(ginContext("name: ada").ShouldBindBodyWithYAML(values.Plain{}))
	t.Got(ginContext("Name = 'ada'").BindTOML(values.Plain{}))
	t.Got(ginContext("Name = 'ada'").ShouldBindTOML(values.Plain{}))
	t.Got(ginContext("Name = 'ada'").ShouldBindBodyWithTOML(values.Plain{}))
	t.Got(bound(func(c *gin.Context) error { return c.BindWith(values.Plain{}, binding.Form) }))
	t.Got(bound(func(c *gin.Context) error { return c.MustBindWith(values.Plain{}, binding.Form) }))
	t.Got(bound(func(c *gin.Context) error { return c.ShouldBindWith(values.Plain{}, binding.Form) }))
	t.Got(ginContext(jsonBody).ShouldBindBodyWith(values.Plain{}, binding.JSON))
	t.Got(bound(func(c *gin.Context) error { return c.ShouldBindQuery(&values.Plain{}) }))
	t.Got(bound(func(c *gin.Context) error { return c.ShouldBindHeader(&values.Plain{}) }))
	t.Got(bound(func(c *gin.Context) error { return c.ShouldBindUri(&values.Plain{}) }))
}

// bound returns the error or panic of a binder that finds the name in each part of a request.
func bound(bind func(*gin.Context) error) error {
	c := ginContext("")
	c.Request.URL.RawQuery = "Name=ada"
	c.Request.Header.Set("Name", trial.Secret)
	c.AddParam("Name", trial.Secret)
	return trial.Caught(func() { trial.Check(bind(c)) })
}
