// revel/revel#1037: a failed test shows its response, which holds the request.
//
// Fault: Response
// Prints: unsupported type
package main

import (
	"encoding/json"
	"fmt"
	"net/http"
)

type Suite struct {
	Response *http.Response
}

func (s *Suite) Get(transport http.RoundTripper) (err error) {
	s.Response, err = (&http.Client{Transport: transport}).Get("http://app.test/")
	return err
}

type app struct{}

func (app) RoundTrip(r *http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: 200, Request: r}, nil
}

func describe(s *Suite) map[string]any {
	return map[string]any{"response": s.Response}
}

func main() {
	var s Suite
	if err := s.Get(app{}); err != nil {
		panic(err)
	}
	_, err := json.Marshal(describe(&s))
	fmt.Println(err)
}
