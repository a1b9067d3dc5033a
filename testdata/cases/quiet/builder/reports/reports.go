package reports

import "errors"

type Report struct {
	Name string
	Err  error `json:",omitempty"`
}

type Builder struct{ report Report }

func New(name string) *Builder      { return &Builder{Report{Name: name}} }
func (b *Builder) Failed() *Builder { b.report.Err = errors.New("failed"); return b }
func (b *Builder) Build() Report    { return b.report }
