// noqcks/gucci#63: a template passes values from yaml.v2 to a function that writes JSON.
//
// Fault: map[
// Prints: unsupported type: map[interface {}]
// Gone: go1.27
// Missed: a template's pipeline takes the value to the encoder
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"text/template"

	"gopkg.in/yaml.v2"
)

func toJSON(v any) (string, error) {
	data, err := json.Marshal(v)
	return string(data), err
}

func main() {
	var values map[string]any
	if err := yaml.Unmarshal([]byte("a:\n  b: 1\n"), &values); err != nil {
		panic(err)
	}
	t := template.Must(template.New("").Funcs(template.FuncMap{"toJson": toJSON}).Parse("{{.a | toJson}}"))
	fmt.Println(t.Execute(io.Discard, values))
}
