// caicloud/nirvana#111: an error's message has a map, and the client accepts XML.
//
// Fault: Data
// Prints: xml: unsupported type
package main

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
)

type Error interface {
	Message() any
}

type message struct {
	Reason string
	Data   map[string]string
}

type failure struct {
	message message
}

func (f *failure) Error() string {
	return f.message.Reason
}

func (f *failure) Message() any {
	return &f.message
}

type Producer interface {
	Produce(w io.Writer, v any) error
}

type jsonProducer struct{}

type xmlProducer struct{}

func (jsonProducer) Produce(w io.Writer, v any) error {
	return json.NewEncoder(w).Encode(v)
}

func (xmlProducer) Produce(w io.Writer, v any) error {
	return xml.NewEncoder(w).Encode(v)
}

var producers = map[string]Producer{"json": jsonProducer{}, "xml": xmlProducer{}}

func writeError(accept string, err error) error {
	if e, ok := err.(Error); ok {
		return producers[accept].Produce(io.Discard, e.Message())
	}
	return err
}

func main() {
	fmt.Println(writeError("xml", &failure{message{"NotFound", map[string]string{"id": "1"}}}))
}
