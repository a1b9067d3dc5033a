package h

import "encoding/json"
import "errors"
import "io"
import "cases/layered/errorvalue/e"

func Write(w io.Writer, err error) {
	var x e.E
	if errors.As(err, &x) {
		json.NewEncoder(w).Encode(x.Attrs)
	}
}
