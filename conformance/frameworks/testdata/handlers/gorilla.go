package handlers

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/gorilla/rpc/v2"
	"github.com/gorilla/rpc/v2/json"
	"github.com/gorilla/rpc/v2/json2"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type (
	jobService   struct{}
	plainService struct{ Done chan int }
)

func (*jobService) Get(_ *http.Request, _ *values.Plain, reply *values.Job) error {
	*reply = values.NewJob()
	return nil
}

func (*plainService) Get(_ *http.Request, args, reply *values.Plain) error {
	*reply = *args
	return nil
}

// Helper is not published.
func (*plainService) Helper(int, *values.Job) error { return nil }

func inGorilla(codec rpc.Codec, register func(*rpc.Server) error) error {
	server := rpc.NewServer()
	server.RegisterCodec(codec, "application/json")
	trial.Check(register(server))
	w := httptest.NewRecorder()
	const call = `{"jsonrpc":"2.0","id":1,"method":"S.Get","params":[{"Name":"ada"}]}`
	server.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/", strings.NewReader(call)))
	if w.Code != http.StatusOK {
		return errors.New(w.Body.String())
	}
	return trial.Kept(w.Body.String())
}

func runGorilla(t trial.Trial) {
	t.Got(inGorilla(json.NewCodec(), func(s *rpc.Server) error { return s.RegisterService(&jobService{}, "S") }))
	t.Got(inGorilla(json.NewCodec(), func(s *rpc.Server) error { return s.RegisterService(&plainService{}, "S") }))
	t.Got(inGorilla(json2.NewCodec(), func(s *rpc.Server) error { return s.RegisterService(&jobService{}, "S") }))
	t.Got(inGorilla(json2.NewCodec(), func(s *rpc.Server) error { return s.RegisterService(&plainService{}, "S") }))
}
