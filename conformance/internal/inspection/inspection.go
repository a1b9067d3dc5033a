// Package inspection checks what the package inspect says of a value, by taking the named parts out of it.
//
// It shares no code with inspect, and goes only by the paths as a user reads them.
package inspection

import (
	"fmt"
	"go/token"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/conformance/internal/encoders"
	"github.com/serialvet/serialvet/inspect"
)

// Prefix starts the name of each check. The rest is the name of its encoder.
const Prefix = "Inspect"

// The outputs of a check that holds.
const (
	Encodes = "encodes"
	Whole   = "whole" // the value as a whole is named
	Parts   = "parts"
)

// Checks returns the checks in the shape of encoders, so that the generated program can run them.
func Checks() []encoders.Encoder {
	var checks []encoders.Encoder
	for _, e := range encoders.All() {
		if slices.Contains([]string{"JSON", "Gob", "XMLElement", "YAML3", "CBOR"}, e.Name) {
			checks = append(checks, encoders.Encoder{Name: Prefix + e.Name, Encode: func(v any) ([]byte, error) {
				verdict, err := check(e, v)
				return []byte(verdict), err
			}})
		}
	}
	return checks
}

func check(e encoders.Encoder, v any) (string, error) {
	result := inspect.Find(v, e.Encode)
	if cause := e.Try(v).Error; (cause == "") != (len(result.Parts) == 0) || result.Incomplete {
		return "", fmt.Errorf("the encoder says %q, and inspect:\n%s", cause, result)
	}
	var named []string
	for _, part := range result.Parts {
		named = append(named, fieldsOf(part.Path))
	}
	slices.Sort(named)
	named = slices.Compact(named)
	switch {
	case len(named) == 0:
		return Encodes, nil
	case named[0] == "":
		return Whole, nil
	}

	errorWithout := func(fields []string) string {
		return e.Try(without(reflect.ValueOf(v), "", fields).Interface()).Error
	}
	if cause := errorWithout(named); cause != "" {
		return "", fmt.Errorf("without the named parts, the encoder says %q:\n%s", cause, result)
	}
	for _, kept := range named {
		if !token.IsExported(kept[strings.LastIndex(kept, ".")+1:]) {
			continue // no type that is made at run time can embed an unexported one
		}
		others := slices.DeleteFunc(slices.Clone(named), func(other string) bool { return isWithin(kept, other) })
		if errorWithout(others) == "" {
			return "", fmt.Errorf("%s does not fail once the other parts are gone:\n%s", kept, result)
		}
	}
	return Parts, nil
}

var (
	bracketed = regexp.MustCompile(`\.?\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}`)
	// qualified matches a package in the type of a root.
	qualified = regexp.MustCompile(`\b(atomic|big|errors|net|shard\d+|sync|time|tls|unsafe|xml)\.`)
)

// fieldsOf returns the fields of a path, as ".A.B". Since a generated list or map has one
// element, they tell the parts apart, and the last of them is what is taken out.
func fieldsOf(path string) string {
	path = qualified.ReplaceAllString(path, "")
	for bracketed.MatchString(path) {
		path = bracketed.ReplaceAllString(path, "")
	}
	if _, fields, ok := strings.Cut(path, "."); ok {
		return "." + fields
	}
	return ""
}

// isWithin reports whether a path of fields is the outer one or leads into it.
func isWithin(path, outer string) bool { return strings.HasPrefix(path+".", outer+".") }
