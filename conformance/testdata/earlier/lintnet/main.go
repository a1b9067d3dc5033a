// lintnet/lintnet#437: a data file is read with yaml.v2 and passed on as JSON.
//
// Fault: map[
// Prints: unsupported type: map[interface {}]
// Gone: go1.27
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"gopkg.in/yaml.v2"
)

type Unmarshaler interface {
	Unmarshal(b []byte) (any, error)
}

type yamlUnmarshaler struct{}

type plainUnmarshaler struct{}

func (yamlUnmarshaler) Unmarshal(b []byte) (any, error) {
	var documents []any
	decoder := yaml.NewDecoder(bytes.NewReader(b))
	for {
		var v any
		err := decoder.Decode(&v)
		if errors.Is(err, io.EOF) {
			return documents, nil
		}
		if err != nil {
			return nil, err
		}
		documents = append(documents, v)
	}
}

func (plainUnmarshaler) Unmarshal(b []byte) (any, error) {
	return string(b), nil
}

func unmarshalerOf(name string) Unmarshaler {
	if strings.HasSuffix(name, ".yaml") {
		return yamlUnmarshaler{}
	}
	return plainUnmarshaler{}
}

type Data struct {
	Path  string
	Value any
}

type Argument struct {
	Data *Data
}

func parse(name string, b []byte) (*Argument, error) {
	v, err := unmarshalerOf(name).Unmarshal(b)
	if err != nil {
		return nil, err
	}
	return &Argument{&Data{name, v}}, nil
}

func evaluate(a *Argument) error {
	_, err := json.Marshal(a)
	return err
}

func main() {
	a, err := parse("a.yaml", []byte("a: 1\n"))
	if err != nil {
		panic(err)
	}
	fmt.Println(evaluate(a))
}
