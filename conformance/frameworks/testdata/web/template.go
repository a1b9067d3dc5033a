package web

import (
	"html/template"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type page struct {
	Title string
	Job   values.Job
}

type titled struct{ Done chan int }

func (titled) String() string { return trial.Secret }

var board = template.Must(template.New("board").Funcs(nil).Parse(`<h1>{{.Title}}</h1>
<script>
	// It's shown at once.
	show("job", {{.Job}})
</script>`))

func runTemplate(t trial.Trial) {
	out := new(values.Log)
	t.Got(out.After(func() { trial.Check(board.Execute(out, &page{trial.Secret, values.NewJob()})) }))
	t.Got(out.After(func() { trial.Check(board.Execute(out, map[string]any{"Title": trial.Secret, "Job": values.NewJob()})) }))
	t.Got(out.After(func() { trial.Check(board.Execute(out, map[string]any{"Title": values.NewJob(), "Job": trial.Secret})) }))
	t.Got(out.After(func() {
		local, _ := template.New("t").Parse(`<script type="application/json">{{.}}</script>`)
		trial.Check(local.Execute(out, values.NewJob()))
	}))
	t.Got(out.After(func() {
		trial.Check(template.Must(template.New("t").Parse(`<script>var job = {{.}};</script>`)).Execute(out, values.NewJob()))
	}))
	t.Got(out.After(func() {
		trial.Check(template.Must(template.New("t").Parse(`<script>var job = {{.}};</script>`)).Execute(out, titled{}))
	}))
	t.Got(out.After(func() {
		trial.Check(template.Must(template.New("t").Parse(`<script>var title = {{.Title}};</script>{{.Job}}`)).Execute(out, page{trial.Secret, values.NewJob()}))
	}))
	t.Got(out.After(func() {
		trial.Check(template.Must(template.New("t").Parse(`<script>var text = "{{.}}";</script>`)).Execute(out, page{trial.Secret, values.NewJob()}))
	}))
	t.Got(out.After(func() {
		trial.Check(template.Must(template.New("t").Parse(`<script type="text/template">{{.}}</script>`)).Execute(out, page{trial.Secret, values.NewJob()}))
	}))
	t.Got(out.After(func() {
		trial.Check(template.Must(template.New("t").Parse(`<p>{{.}}</p>`)).Execute(out, page{trial.Secret, values.NewJob()}))
	}))
}
