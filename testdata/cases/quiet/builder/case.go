// A builder in another package sets the error only in a method that is not called.
//
// Verdict: fine
package builder

import (
	"encoding/json"

	"cases/quiet/builder/reports"
)

func Passed() ([]byte, error) { return json.Marshal(reports.New("a").Build()) }
