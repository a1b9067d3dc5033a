// A record has an error field that no code sets. Failures are returned beside the record.
//
// Verdict: fine
package errornobodysets

import (
	"bytes"

	"cases/evidence/errornobodysets/inventory"
	"cases/out"
)

func Run() (bool, error) {
	var stock inventory.Stock
	if err := stock.Add("ada", 4711); err != nil {
		return false, err
	}
	var b bytes.Buffer
	err := stock.Export(&b)
	return out.Has(b.Bytes(), "ada", "4711"), err
}
