// The type is registered.
//
// Verdict: fine
package registered

import (
	"bytes"
	"encoding/gob"

	"cases/out"
)

type book struct{ Title string }

type Cart struct{ Item any }

func init() { gob.RegisterName("registered.book", book{}) }

func Run() (bool, error) {
	var buf bytes.Buffer
	err := gob.NewEncoder(&buf).Encode(Cart{Item: book{"ada"}})
	return out.Has(buf.Bytes(), "ada"), err
}
