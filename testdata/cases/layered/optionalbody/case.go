// A client asks a predicate in another package whether the body is a nil pointer, and encodes any other body.
//
// Verdict: fails
// Path: ...Tokens
package optionalbody

import (
	"bytes"

	"cases/layered/optionalbody/completions"
	"cases/layered/optionalbody/transport"
	"cases/out"
)

func Run() (bool, error) {
	var sent bytes.Buffer
	chat := completions.New(&transport.Transport{Wire: &sent})
	err := chat.Create("tiny", make(chan string))
	return out.Has(sent.Bytes(), "tiny"), err
}
