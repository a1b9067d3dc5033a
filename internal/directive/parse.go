// Package directive reads what users tell the analyzer: //serialvet: comments, and the -sink and -fork settings.
//
// It does not know whether a directive applies to a finding.
package directive

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

const prefix = "//serialvet:"

// A Verb is the word after //serialvet:.
type Verb string

// The verbs.
const (
	Ignore       Verb = "ignore"
	Encodes      Verb = "encodes"
	Serializable Verb = "serializable"
)

// A Directive is one comment.
type Directive struct {
	Verb   Verb
	Param  string
	Codecs []*codec.Codec
}

// Parse reads a comment that starts with //serialvet:. A further // starts a remark.
func Parse(comment string) (Directive, error) {
	words := strings.Fields(strings.TrimPrefix(comment, prefix))
	if remark := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(word, "//") }); remark >= 0 {
		words = words[:remark]
	}
	if len(words) == 0 {
		words = []string{""}
	}
	d, args := Directive{Verb: Verb(words[0])}, words[1:]
	switch d.Verb {
	case Ignore:
		if len(args) == 0 {
			return d, errors.New("//serialvet:ignore needs a reason after it")
		}
		return d, nil
	case Encodes:
		if len(args) != 2 {
			return d, errors.New("//serialvet:encodes takes a parameter and a codec, as in //serialvet:encodes v json")
		}
		d.Param, args = args[0], args[1:]
	case Serializable:
		args = strings.Fields(strings.ReplaceAll(strings.Join(args, " "), ",", " "))
		if len(args) == 0 {
			return d, errors.New("//serialvet:serializable takes one or more codecs, as in //serialvet:serializable json gob")
		}
	default:
		return d, fmt.Errorf("unknown directive %q; the directives are ignore, encodes and serializable", prefix+words[0])
	}
	for _, name := range args {
		c, err := codec.Parse(name)
		if err != nil {
			return d, fmt.Errorf("%s%s: %w", prefix, d.Verb, err)
		}
		d.Codecs = append(d.Codecs, c)
	}
	return d, nil
}

// nearMiss returns the verb of a comment that would be a directive but for a space or its kind: "// serialvet:ignore".
func nearMiss(comment string) (Verb, bool) {
	rest, ok := strings.CutPrefix(strings.TrimLeft(comment[len("//"):], " \t"), "serialvet:")
	if !ok || strings.HasPrefix(comment, prefix) {
		return "", false
	}
	word, _, _ := strings.Cut(strings.TrimSpace(strings.TrimSuffix(rest, "*/")), " ")
	return Verb(word), slices.Contains([]Verb{Ignore, Encodes, Serializable}, Verb(word))
}
