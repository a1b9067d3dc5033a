// Package decoders wraps each real decoder in a function of one shape, and tries a target against it.
package decoders

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"log"
	"os"
	"reflect"

	bson1 "go.mongodb.org/mongo-driver/bson"
	"go.mongodb.org/mongo-driver/v2/bson"
	yaml2 "go.yaml.in/yaml/v2"
	yaml3 "go.yaml.in/yaml/v3"
	yaml4 "go.yaml.in/yaml/v4"
	gopkg2 "gopkg.in/yaml.v2"
	gopkg3 "gopkg.in/yaml.v3"
	sigs "sigs.k8s.io/yaml"
)

// A Format is a syntax of input.
type Format string

// The formats. YAML and BSON read JSON.
const (
	JSONText Format = "json"
	XMLText  Format = "xml"
	GobData  Format = "gob"
)

// A Decoder is one real decoder.
type Decoder struct {
	// Name is that of its function in this package.
	Name   string
	Format Format
}

// All returns the decoders that this version of Go has.
func All() []Decoder {
	return append([]Decoder{
		{"JSON", JSONText}, {"XML", XMLText}, {"Gob", GobData}, {"SigsYAML", JSONText},
		{"YAML2", JSONText}, {"YAML3", JSONText}, {"YAML4", JSONText}, {"GopkgYAML2", JSONText}, {"GopkgYAML3", JSONText},
		{"BSON", JSONText}, {"BSON1", JSONText},
	}, jsonV2Decoders()...)
}

func JSON(data []byte, v any) error       { return json.Unmarshal(data, v) }
func XML(data []byte, v any) error        { return xml.Unmarshal(data, v) }
func Gob(data []byte, v any) error        { return gob.NewDecoder(bytes.NewReader(data)).Decode(v) }
func SigsYAML(data []byte, v any) error   { return sigs.Unmarshal(data, v) }
func YAML2(data []byte, v any) error      { return yaml2.Unmarshal(data, v) }
func YAML3(data []byte, v any) error      { return yaml3.Unmarshal(data, v) }
func YAML4(data []byte, v any) error      { return yaml4.Unmarshal(data, v) }
func GopkgYAML2(data []byte, v any) error { return gopkg2.Unmarshal(data, v) }
func GopkgYAML3(data []byte, v any) error { return gopkg3.Unmarshal(data, v) }
func BSON(data []byte, v any) error       { return bson.UnmarshalExtJSON(data, false, v) }
func BSON1(data []byte, v any) error      { return bson1.UnmarshalExtJSON(data, false, v) }

// A Trial is one target with one decoder.
type Trial struct {
	// Decode decodes into a new target, and returns the part that the input is meant to fill.
	Decode func(data []byte) (any, error)
	Inputs []string
}

// Main is the generated program. It prints the verdict on each trial: "fine" if any
// input fills the part, else "loses" if any is accepted, else "fails".
func Main(trials []Trial) {
	verdicts := make([]string, len(trials))
	for i, trial := range trials {
		verdicts[i] = "fails"
		for _, input := range trial.Inputs {
			part, err := trial.try(input)
			if err == nil && isFilled(reflect.ValueOf(part)) {
				verdicts[i] = "fine"
				break
			}
			if err == nil {
				verdicts[i] = "loses"
			}
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(verdicts); err != nil {
		log.Fatal(err)
	}
}

func (t Trial) try(input string) (part any, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v", r)
		}
	}()
	return t.Decode([]byte(input))
}

// isFilled reports whether v holds any data, beyond the pointers and containers that lead there.
func isFilled(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Invalid:
		return false
	case reflect.Pointer, reflect.Interface:
		return isFilled(v.Elem())
	case reflect.Slice, reflect.Array, reflect.Map:
		for _, element := range v.Seq2() {
			if isFilled(element) {
				return true
			}
		}
		return false
	case reflect.Struct:
		for _, field := range v.Fields() {
			if isFilled(field) {
				return true
			}
		}
		return false
	}
	return !v.IsZero()
}
