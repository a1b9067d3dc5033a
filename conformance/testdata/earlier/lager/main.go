// cloudfoundry/lager#11: a request is among the data of a log line.
//
// Fault: Request
// Prints: unsupported type
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
)

type Data map[string]any

type Line struct {
	Message string
	Data    Data
}

func (l Line) ToJSON() []byte {
	content, err := json.Marshal(l)
	if err != nil {
		panic(err)
	}
	return content
}

type Sink interface {
	Log(Line)
}

type writerSink struct {
	w io.Writer
}

func (s writerSink) Log(l Line) {
	fmt.Fprintf(s.w, "%s\n", l.ToJSON())
}

type Logger interface {
	Info(action string, data ...Data)
}

type logger struct {
	sinks []Sink
}

func (l *logger) Info(action string, data ...Data) {
	all := Data{}
	for _, d := range data {
		for key, v := range d {
			all[key] = v
		}
	}
	for _, sink := range l.sinks {
		sink.Log(Line{action, all})
	}
}

func serve(log Logger, r *http.Request) {
	log.Info("serving", Data{"request": r})
}

func main() {
	serve(&logger{[]Sink{writerSink{os.Stdout}}}, httptest.NewRequest("GET", "/", nil))
}
