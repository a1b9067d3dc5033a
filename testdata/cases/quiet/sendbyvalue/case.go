// A method with a value receiver sends on a channel that lies behind one of its pointer fields.
//
// Verdict: fine
package sendbyvalue

import (
	"encoding/json"

	"cases/out"
)

type Answer struct{ Words []string }

type Topic struct{ Details map[string]any }

type question struct {
	topic Topic
	reply chan Answer
}

type screen struct{ open *question }

func (s screen) answer(words []string) any {
	s.open.reply <- Answer{Words: words}
	return words
}

func Run() (bool, error) {
	s := screen{open: &question{reply: make(chan Answer, 1)}}
	b, err := json.Marshal(s.answer([]string{"ada"}))
	return out.Has(b, "ada"), err
}
