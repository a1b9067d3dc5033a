package guards

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/gob"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"log"
	"math/rand"
	"path"
	"reflect"
	"strings"
)

type Job struct{ Done chan int }

type Named struct{ Done chan int }

func (Named) String() string { return "named" }

type Other struct{ Run func() }

func bySwitch(v any) {
	switch v.(type) {
	case Job, *Job:
		return
	case fmt.Stringer:
		v = fmt.Sprint(v)
	}
	json.Marshal(v)
}

func onlyFor(v any) {
	switch v.(type) {
	case Job, int:
		json.Marshal(v)
	}
}

func errorToText(v any) {
	if err, ok := v.(error); ok {
		v = err.Error()
	}
	json.Marshal(v)
}

func isStringer(v any) bool {
	_, ok := v.(fmt.Stringer)
	return ok
}

func byPredicate(v any) {
	if !isStringer(v) {
		json.Marshal(v)
	}
}

func byFlag(v any) {
	skip := false
	switch v.(type) {
	case Job:
		skip = true
	}
	if !skip {
		json.Marshal(v)
	}
}

func generic[T any](v T) {
	if _, ok := any(v).(fmt.Stringer); !ok {
		json.Marshal(v)
	}
}

func typeTests(err error) {
	bySwitch(Job{})
	bySwitch(&Job{})
	bySwitch(Named{})
	bySwitch(Other{}) // want `fails on Other.Run`
	onlyFor(Other{})
	onlyFor(Job{}) // want `fails on Job.Done`
	errorToText(err)
	errorToText(Job{}) // want `fails on Job.Done`
	byPredicate(Named{})
	byPredicate(Job{}) // want `fails on Job.Done`
	byFlag(Job{})
	byFlag(Other{}) // want `fails on Other.Run`
	generic(Named{})
	generic(Job{}) // want `fails on Job.Done`
}

func copyFields(fields map[string]any) {
	out := make(map[string]any, len(fields))
	for key, v := range fields {
		if key == "private" {
			continue
		}
		switch v := v.(type) {
		case error:
			out[key] = v.Error()
		default:
			out[key] = v
		}
	}
	json.Marshal(out)
}

func rewriteFields(fields map[string]any) {
	for key, v := range fields {
		if err, ok := v.(error); ok {
			fields[key] = err.Error()
		}
	}
	json.Marshal(fields)
}

func rewriteArgs(args ...any) {
	for i, arg := range args {
		if err, ok := arg.(error); ok {
			args[i] = err.Error()
		}
	}
	json.Marshal(args)
}

func dropKey(fields map[string]any) {
	delete(fields, "job")
	json.Marshal(fields)
}

func elements(err error) {
	copyFields(map[string]any{"cause": err, "private": Job{}})
	copyFields(map[string]any{"cause": err, "job": Job{}}) // want `^copyFields fails on map\[string\]any\["job"\].\(Job\).Done [^;]*; via`
	rewriteFields(map[string]any{"cause": err})
	rewriteArgs(1, err)
	dropKey(map[string]any{"job": Job{}})
	dropKey(map[string]any{"other": Job{}}) // want `fails on .*\["other"\]`
}

func byKind(v any) {
	if rv := reflect.ValueOf(v); rv.IsValid() && rv.Kind() == reflect.Struct {
		return
	}
	json.Marshal(v)
}

func logsKind(v any) {
	if reflect.TypeOf(v).Kind() == reflect.Struct {
		log.Print("a struct")
	}
	json.Marshal(v)
}

func skipsNil(v any, verbose bool) {
	if v == nil || verbose {
		return
	}
	json.Marshal(v)
}

func notFollowed() {
	byKind(Job{})
	logsKind(Job{})                 // want `fails on Job.Done`
	skipsNil(Job{}, rand.Int() > 0) // want `fails on Job.Done`
	skipsNil(Job{}, true)
}

type Options struct{ Format string }

func save(w io.Writer, o Options, v any) {
	switch o.Format {
	case "json", "JSON":
		json.NewEncoder(w).Encode(v)
	default:
		fmt.Fprint(w, v)
	}
}

func pick(format string) func(any) ([]byte, error) {
	if format == "json" {
		return json.Marshal
	}
	return func(any) ([]byte, error) { return nil, nil }
}

func concrete(w io.Writer, format string, phase complex128) {
	if format == "json" {
		json.Marshal(phase)
	} else {
		gob.NewEncoder(w).Encode(phase)
	}
}

func constants(w io.Writer, format string) {
	save(w, Options{"text"}, Job{})
	save(w, Options{}, Job{})
	save(w, Options{"JSON"}, Job{}) // want `fails on Job.Done`
	save(w, Options{format}, Job{}) // want `fails on Job.Done`
	pick("text")(Job{})
	pick("json")(Job{}) // want `fails on Job.Done`
	concrete(w, "gob", 1i)
}

func encodable(v any) bool { return gob.NewEncoder(io.Discard).Encode(v) == nil }

func fits(v any) bool {
	var buf bytes.Buffer
	return json.NewEncoder(&buf).Encode(v) == nil
}

func render(v any) string {
	text, err := json.Marshal(v)
	if err != nil {
		return fmt.Sprintf("%v", v)
	}
	return string(text)
}

func renderLate(v any) string {
	if text, err := json.Marshal(v); err == nil {
		return string(text)
	}
	return fmt.Sprint(v)
}

func replaceIfBad(v any) ([]byte, error) {
	if _, err := json.Marshal(v); err != nil {
		v = fmt.Sprint(v)
	}
	return json.Marshal(v)
}

func logged(v any) string {
	text, err := json.Marshal(v)
	if err != nil {
		log.Print(err)
		return fmt.Sprint(v)
	}
	return string(text)
}

func swallowed(v any) []byte {
	text, err := json.Marshal(v)
	if err != nil {
		return nil
	}
	return text
}

func complains(w io.Writer, v any) error {
	if json.NewEncoder(w).Encode(v) != nil {
		return errors.New(fmt.Sprintf("cannot encode %T", v))
	}
	return nil
}

func probesAndFallbacks(w io.Writer) {
	encodable(make(chan int))
	fits(Job{})
	render(Job{})
	renderLate(Job{})
	replaceIfBad(Job{})
	logged(Job{})       // want `fails on Job.Done`
	swallowed(Job{})    // want `fails on Job.Done`
	complains(w, Job{}) // want `fails on Job.Done`
}

func local(found bool) {
	var v any = "none"
	if found {
		v = Job{}
	}
	if _, ok := v.(Job); ok {
		return
	}
	json.Marshal(v)
}

func saveAs(name string, v any) ([]byte, error) {
	switch path.Ext(name) {
	case ".xml":
		return xml.Marshal(v)
	default:
		return json.Marshal(v)
	}
}

func fileNamePicksTheEncoder() {
	saveAs("labels.json", map[string]string{"a": "b"})
	saveAs("job.json", Job{}) // want `fails on Job.Done`
}

func publicFields(fields map[string]any) {
	out := map[string]any{}
	for key, v := range fields {
		if !strings.HasPrefix(key, "_") {
			out[key] = v
		}
	}
	json.Marshal(out)
}

func withCallback(args ...any) {
	if _, ok := args[len(args)-1].(func()); ok {
		args = args[:len(args)-1]
	}
	json.Marshal(args)
}

func guardsOnOtherParts() {
	publicFields(map[string]any{"_job": Job{}})
	withCallback(1, func() {})
	withCallback(Job{}, 1) // want `fails on Job.Done`
}

func withoutContext(args ...any) {
	var kept []any
	for _, arg := range args {
		if _, ok := arg.(context.Context); !ok {
			kept = append(kept, arg)
		}
	}
	json.Marshal(kept)
}

func afterFirst(args ...any) {
	for i, arg := range args {
		if i == 0 {
			continue
		}
		json.Marshal(arg)
	}
}

func entry(m map[string]any, key string) { json.Marshal(m[key]) }

func unlessError[T any](v T) {
	if _, ok := any(v).(error); !ok {
		json.Marshal(v)
	}
}

func leaves(v any) {
	if list, ok := v.([]any); ok {
		for _, item := range list {
			leaves(item)
		}
		return
	}
	json.Marshal(v)
}

func selections(ctx context.Context, err error) {
	withoutContext(ctx, 1)
	withoutContext(ctx, Job{}) // want `fails on Job.Done`
	afterFirst(Job{}, 1)
	afterFirst(1, Job{}) // want `fails on Job.Done`
	entry(map[string]any{"id": 1, "job": Job{}}, "id")
	entry(map[string]any{"id": 1, "job": Job{}}, "job") // want `\["job"\]`
	unlessError(err)
	leaves([]any{1, []any{Job{}}}) // want `Job\).Done`
	if _, ok := err.(json.Marshaler); ok {
		json.Marshal(err)
	}
}

type Printer struct{ asJSON bool }

func newPrinter(asJSON bool) *Printer { return &Printer{asJSON} }

func (p *Printer) print(v any) {
	if p.asJSON {
		json.Marshal(v)
	}
}

func constructorDecides() {
	newPrinter(false).print(Job{})
	newPrinter(true).print(Job{}) // want `fails on Job.Done`
}

func mustBeScalar(v any) error {
	switch v.(type) {
	case string, int:
		return nil
	}
	return errors.ErrUnsupported
}

func checked(v any) error {
	if err := mustBeScalar(v); err != nil {
		return err
	}
	return json.NewEncoder(io.Discard).Encode(v)
}

func only(m map[string]any, keys ...string) {
	out := map[string]any{}
	for _, key := range keys {
		out[key] = m[key]
	}
	json.Marshal(out)
}

func turnedAway() {
	checked(Job{})
	only(map[string]any{"id": 1, "job": Job{}}, "id")
}

func last(args ...any) { json.Marshal(args[len(args)-1]) }

func onlyTheLast() {
	last(Job{}, 1)
	last(1,
		Job{}) // want `fails on Job.Done`
}

type Peer struct{ TLS *tls.Config }

func withoutBody(form map[string]any) {
	if form != nil {
		if _, ok := form["body"].(fmt.Stringer); ok {
			delete(form, "body")
		}
	}
	json.Marshal(form)
}

func withErrorText(form map[string]any) {
	if form != nil {
		if err, ok := form["err"].(error); ok {
			form["err"] = err.Error()
		}
	}
	json.Marshal(form)
}

func changedUnlessNil(peer *Peer) {
	withoutBody(map[string]any{"body": Named{}})
	withoutBody(map[string]any{"body": Job{}})   // want `fails on .*Done`
	withoutBody(map[string]any{"head": Named{}}) // want `fails on .*Done`
	withErrorText(map[string]any{"err": errors.New("gone")})
	if peer != nil {
		peer.TLS = nil
	}
	json.Marshal(peer)
}

type Empty struct{ Done chan int }

func (Empty) StatusCode() int { return 204 }

func unlessEmpty(v any) {
	code := 200
	if coder, ok := v.(interface{ StatusCode() int }); ok {
		code = coder.StatusCode()
	}
	if code != 204 {
		json.Marshal(v)
	}
}

func unlessFailed(v any) {
	if failer, ok := v.(interface{ Failed() error }); ok && failer.Failed() != nil {
		return
	}
	json.Marshal(v)
}

type Answer struct{ Err error }

func (a Answer) Failed() error { return a.Err }

type Outcome struct{ Err error }

func optionalMethods(err error) {
	unlessEmpty(Empty{})
	unlessEmpty(Job{}) // want `fails on Job.Done`
	unlessFailed(Answer{err})
	unlessFailed(Outcome{err}) // want `loses Outcome.Err`
}

func (Job) Validate() error { return nil }

func ifValid(v any) error {
	if validator, ok := v.(interface{ Validate() error }); ok {
		if err := validator.Validate(); err != nil {
			return err
		}
	}
	return json.NewEncoder(log.Writer()).Encode(v)
}

func validationIsNoGuard() error {
	return ifValid(Job{}) // want `fails on Job.Done`
}

func contextsPrintThemselves(ctx context.Context) {
	byPredicate(ctx)
	bySwitch(ctx)
	errorToText(ctx) // want `loses context.Context`
}
