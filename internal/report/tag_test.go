package report

import "testing"

func TestWithSkip(t *testing.T) {
	const refused = ""
	for tag, want := range map[string]string{
		``:                                      `json:"-"`,
		`yaml:"done" `:                          `yaml:"done" json:"-"`,
		`json:",omitempty" yaml:"done"`:         `json:"-" yaml:"done"`,
		`myjson:",omitempty" json:",omitempty"`: `myjson:",omitempty" json:"-"`,
		`json:"done"`:                           refused,
		`json:"-,"`:                             refused,
		`yaml:done`:                             refused,
	} {
		if got, ok := withSkip(tag, "json"); ok != (want != refused) || ok && got != want {
			t.Errorf("%#q gives %#q, %t; want %#q", tag, got, ok, want)
		}
	}
}
