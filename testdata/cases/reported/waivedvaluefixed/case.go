// The marshaler is on the value, so it is called inside the interface field too.
//
// Verdict: fine
package waivedvaluefixed

import (
	"bytes"
	"net/url"

	"cases/out"
	"cases/reported/waivedvaluefixed/ident"
	"cases/reported/waivedvaluefixed/model"
	"cases/reported/waivedvaluefixed/output"
	"cases/reported/waivedvaluefixed/sift"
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
