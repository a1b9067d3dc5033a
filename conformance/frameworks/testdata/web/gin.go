package web

import (
	"errors"
	"net/http/httptest"

	"github.com/gin-gonic/gin"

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
}
