// Package pages writes values into the scripts of HTML templates.
package pages

import (
	"html/template"
	"io"

	"constructs/kinds"
)

type Page struct {
	Job   *kinds.Job
	Title string
}

const script = `<script>var job = {{.Job}}; var other = {{.Missing}};</script>`

var (
	page         = template.Must(template.New("page").Parse(script))
	replaced     = template.Must(template.New("page").Parse(script))
	first, other = template.Must(template.New("page").Parse(script)), template.New("other")
	Late         *template.Template
)

func Reload(t *template.Template) { replaced = t }

func render(w io.Writer, data any) { page.Execute(w, data) }

type Site struct{ data any }

func (s *Site) Set(data any)       { s.data = data }
func (s *Site) Render(w io.Writer) { page.Execute(w, s.data) }

func Render(w io.Writer) {
	data := Page{Job: &kinds.Job{}}
	page.Execute(w, data) // reported
	replaced.Execute(w, data)
	other.Execute(w, data)
	Late.Execute(w, data)
	local := template.Must(template.New("page").Parse(script))
	local.Execute(w, data) // reported
	render(w, data)
}

func RenderEmpty(w io.Writer) {
	var empty, missing any = Page{}, (*Page)(nil)
	page.Execute(w, empty)
	page.Execute(w, missing)
}

func Store(s *Site) { s.Set(Page{Job: &kinds.Job{}}) }

// Only its types are named here, yet the value decides.
func Blank(w io.Writer) { page.Execute(w, Page{Title: "none"}) }

func Full(w io.Writer) {
	page.Execute(w, Page{Job: new(kinds.Job)}) // reported
}
