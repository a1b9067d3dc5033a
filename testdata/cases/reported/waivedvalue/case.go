// A value moves from a slice, where its field's pointer marshaler is called, into an interface field, where it is not.
//
// Verdict: loses
// Path: ...Waived[].Item.(Flaw).Origin
package waivedvalue

import (
	"bytes"
	"net/url"

	"cases/out"
	"cases/reported/waivedvalue/ident"
	"cases/reported/waivedvalue/model"
	"cases/reported/waivedvalue/output"
	"cases/reported/waivedvalue/sift"
)

func scan() model.Scan {
	flaw := model.Flaw{Code: "F1", Origin: ident.Origin{Link: &url.URL{Scheme: "pkg", Opaque: "ada"}}}
	return model.Scan{Targets: []model.Target{{Flaws: []model.Flaw{flaw}}}}
}

func Run() (bool, error) {
	s := scan()
	sift.Apply(s, "F1")
	var b bytes.Buffer
	err := output.Write(&b, s, "json", true)
	return out.Has(b.Bytes(), "ada"), err
}
