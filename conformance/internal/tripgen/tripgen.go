// Package tripgen writes programs that make a round trip: each kind of field under each library, at a random place in the value.
package tripgen

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// A Case is one type, and a function that writes and reads a value of it.
type Case struct {
	Trait, Library string
	// Function returns the error of inspect.RoundTrip. Source declares it.
	Function, Source string
}

type library struct {
	name, tag string
	// marshal and unmarshal are the functions, and method is X in its MarshalX, if that takes and returns bytes.
	marshal, unmarshal, method string
}

var libraries = []library{
	{"json", "json", "json.Marshal", "json.Unmarshal", "JSON"},
	{"jsoniter", "json", "jsoniter.Marshal", "jsoniter.Unmarshal", "JSON"},
	{"gob", "gob", "gobMarshal", "gobUnmarshal", "Binary"},
	{"xml", "xml", "xml.Marshal", "xml.Unmarshal", ""},
	{"yaml2", "yaml", "yaml2.Marshal", "yaml2.Unmarshal", ""},
	{"yaml3", "yaml", "yaml3.Marshal", "yaml3.Unmarshal", ""},
	{"burntsushi", "toml", "burntsushi.Marshal", "burntsushi.Unmarshal", ""},
	{"pelletier", "toml", "pelletier.Marshal", "pelletier.Unmarshal", ""},
	{"bson", "bson", "bson.Marshal", "bson.Unmarshal", "BSON"},
	{"cbor", "cbor", "cbor.Marshal", "cbor.Unmarshal", "CBOR"},
	{"msgpack", "msgpack", "msgpack.Marshal", "msgpack.Unmarshal", "Msgpack"},
}

// Header starts the program.
const Header = `package main

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"encoding/xml"
	"errors"
	"os"
	"strconv"
	"time"

	burntsushi "github.com/BurntSushi/toml"
	"github.com/fxamacker/cbor/v2"
	jsoniter "github.com/json-iterator/go"
	pelletier "github.com/pelletier/go-toml/v2"
	"github.com/serialvet/serialvet/inspect"
	"github.com/vmihailenco/msgpack/v5"
	"go.mongodb.org/mongo-driver/v2/bson"
	yaml2 "go.yaml.in/yaml/v2"
	yaml3 "go.yaml.in/yaml/v3"
)

func gobMarshal(v any) ([]byte, error) {
	var b bytes.Buffer
	err := gob.NewEncoder(&b).Encode(v)
	return b.Bytes(), err
}

func gobUnmarshal(data []byte, v any) error { return gob.NewDecoder(bytes.NewReader(data)).Decode(v) }

func main() {
	texts := make([]string, len(trips))
	for i, trip := range trips {
		if err := trip(); err != nil {
			texts[i] = err.Error()
		}
	}
	json.NewEncoder(os.Stdout).Encode(texts)
}
`

// unmet is the error of a case whose assertion does not hold.
const unmet = "the assertion is not met"

// A placement is where the struct with the trait lies in the value. $ stands for that struct's value.
type placement struct{ field, value, way string }

var placements = []placement{
	{"In T#", "In: $", ".In"},
	{"In *T#", "In: &$", ".In"},
	{"T#", "T#: $", ".T#"},
	{"In []T#", "In: []T#{$}", ".In[0]"},
}

// All returns a case for each trait and library.
func All(random *rand.Rand) (cases []Case) {
	for _, t := range traits {
		for _, lib := range libraries {
			if lib.method == "" && strings.Contains(t.decls, "METHOD") {
				continue
			}
			at := placements[random.IntN(len(placements))]
			if t.defaults != "" {
				at = placements[0] // a decoder may make the others afresh
			}
			cases = append(cases, newCase(t, lib, at, len(cases)))
		}
	}
	return cases
}

func newCase(t trait, lib library, at placement, n int) Case {
	target := "var back R#"
	if t.defaults != "" {
		target = "back := R#{In: T#{" + t.defaults + "}}"
	}
	use := strings.ReplaceAll(t.use, "$", "back"+at.way)
	if t.asserts != "" {
		use = fmt.Sprintf("if _, ok := back%s.F.(%s); !ok {\nreturn errors.New(%q)\n}", at.way, t.asserts, unmet)

	}
	source := fmt.Sprintf(`
%s
type T# struct { Name string; %s }
type R# struct { ID int; %s }
func trip#() error {
	sent := R#{ID: 1, %s}
	marshal := func(any) ([]byte, error) { return MARSHAL(&sent) }
	return inspect.RoundTrip(sent, marshal, func(data []byte, into any) error {
		%s
		if err := UNMARSHAL(data, &back); err != nil {
			return err
		}
		%s
		*into.(*R#) = back
		return nil
	})
}
`, t.decls, t.field, at.field, strings.ReplaceAll(at.value, "$", `T#{Name: "a", `+t.value+"}"), target, use)
	fill := strings.NewReplacer("#", fmt.Sprint(n), "'", "`", "TAG", lib.tag, "METHOD", lib.method, "UNMARSHAL", lib.unmarshal, "MARSHAL", lib.marshal)
	return Case{t.name, lib.name, fill.Replace("trip#"), fill.Replace(source)}
}
