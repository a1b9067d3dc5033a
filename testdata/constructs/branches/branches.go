// Package branches tests values in each way that Go has, before it encodes them.
package branches

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"reflect"
	"strings"

	"constructs/kinds"
)

type Mode int

type Format string

const (
	Quiet Mode = iota
	Loud
)

func constantFirst(v any, mode Mode) {
	if Loud == mode {
		json.Marshal(v)
	}
}

func constantInVariable(v any, mode Mode) {
	wanted := Loud
	if wanted == mode {
		json.Marshal(v)
	}
}

func below(v any, level int) {
	if 3 > level {
		json.Marshal(v)
	}
}

func bothConstant(v any) {
	mode := Quiet
	if mode == Loud {
		json.Marshal(v)
	}
}

func converted(v any, n int, name string, ratio float64) {
	if Mode(n) == Loud && Format(name) == "json" && int(ratio) == 1 && string(rune(n)) == "a" {
		json.Marshal(v)
	}
}

func unlessEmpty(v any, list []string, queue chan int) {
	if len(list) <= 0 || len(queue) > 0 {
		return
	}
	json.Marshal(v)
}

func ifEmpty(v any, list []string) {
	if len(list) <= 0 {
		json.Marshal(v)
	}
}

func afterFilling(v any, seen map[string]int) {
	seen["x"] = 1
	if len(seen) == 0 || len(strings.Fields("a b")[1:]) == 0 || len([]int{1}) == 0 {
		return
	}
	json.Marshal(v)
}

func againstBoxed(v, kind any) {
	if kind == any("job") {
		json.Marshal(v)
	}
}

func Compare() {
	constantFirst(kinds.Job{}, Quiet)
	constantFirst(kinds.Job{}, Loud) // reported
	constantInVariable(kinds.Job{}, Quiet)
	below(kinds.Job{}, 1) // reported
	bothConstant(kinds.Job{})
	converted(kinds.Job{}, 0, "json", 1)
	converted(kinds.Job{}, 1, "xml", 1)
	unlessEmpty(kinds.Job{}, nil, nil)
	ifEmpty(kinds.Job{}, nil)                   // reported
	afterFilling(kinds.Job{}, map[string]int{}) // reported
	againstBoxed(kinds.Job{}, "job")            // reported
}

type Event interface{ Topic() string }

type Started struct{ Done chan int }

func (Started) Topic() string { return "started" }

func named(e Event) {
	if e.Topic() != "" {
		json.Marshal(e)
	}
}

func ofTopic(e Event) {
	if e.Topic() == "stopped" {
		json.Marshal(e)
	}
}

func after(e Event) {
	if e.Topic() > "" && e.Topic() < "s" {
		json.Marshal(e)
	}
}

func Topics() {
	named(Started{}) // reported
	ofTopic(Started{})
	after(Started{})
}

func Check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func Require(ok bool, why string) {
	if !ok {
		panic(why)
	}
}

func Recovering(err error) {
	defer func() { recover() }()
	if err != nil {
		panic(err)
	}
}

type Checker struct{}

func (Checker) Check(err error) { Check(err) }

func checked(v any, ok bool) {
	Require(ok, "not ready")
	json.Marshal(v)
}

func checkedTwice(v any, ok bool, mode Mode) {
	if !ok && mode == Loud {
		Require(ok, "not ready")
		json.Marshal(v)
	}
}

func checkedElsewhere(v any, ok bool) {
	go Require(ok, "not ready")
	json.Marshal(v)
}

func checkedSometimes(v any, ok, strict bool) {
	check := func(bool, string) {}
	if strict {
		check = Require
	}
	check(ok, "not ready")
	json.Marshal(v)
}

func checkedInPlace(v any, err error) {
	func(err error) {
		if err != nil {
			os.Exit(1)
		}
	}(err)
	Recovering(err)
	Checker{}.Check(err)
	json.Marshal(v)
}

func Checks() {
	checked(kinds.Job{}, false)
	checked(kinds.Job{}, true) // reported
	checkedTwice(kinds.Job{}, true, Quiet)
	checkedElsewhere(kinds.Job{}, true)         // reported
	checkedSometimes(kinds.Job{}, false, false) // reported
	checkedInPlace(kinds.Job{}, nil)            // reported
}

func Fail(why string) { log.Fatal(why) }

func FailUnlessBusy(why string) {
	if kinds.Busy() {
		return
	}
	log.Fatal(why)
}

func Ends() {
	FailUnlessBusy("idle")
	json.Marshal(kinds.Job{}) // reported
	Fail("done")
	json.Marshal(Started{})
}

func mustBeStringer(v any, mode Mode) {
	if _, is := v.(fmt.Stringer); !is && mode == Loud {
		json.Marshal(v.(kinds.Envelope).Body)
		json.Marshal(v)
	}
}

func contradicted(v, other any, mode Mode) {
	if _, is := v.(kinds.Plain); !is && mode == Loud {
		_ = v.(kinds.Plain)
		json.Marshal(other)
	}
}

func backAgain(err error) {
	var v any = err
	json.Marshal(v.(error).Error())
	if e, ok := v.(error); ok {
		json.Marshal([]any{e}) // reported
	}
}

type Coded interface{ Code() int }

func unlessNoContent(v any) {
	if coded, ok := v.(Coded); ok && coded.Code() == 204 {
		return
	}
	json.Marshal(v)
}

func ofFirstCode(list []Coded, extra Coded) {
	if list[0].Code() == 204 || extra != nil && extra.Code() == 204 {
		return
	}
	json.Marshal(list[0])
	json.Marshal(extra)
}

func ofLoadedCode(load func() any) {
	v := load()
	if coded, ok := v.(Coded); ok && coded.Code() == 204 {
		return
	}
	json.Marshal(v)
}

func unlessWritten(v any, w io.Writer) {
	if s, ok := v.(Started); ok && s.Done == nil {
		return
	}
	if plain, ok := v.(*kinds.Plain); ok {
		if plain.Name == "" {
			fmt.Fprint(w, "unnamed")
		}
	}
	json.Marshal(v)
}

func Assertions() {
	contradicted(1, kinds.Job{}, Quiet)
	unlessNoContent(kinds.Job{})          // reported
	unlessWritten(kinds.Job{}, os.Stdout) // reported
}

func ofKind(v any) {
	if reflect.TypeOf(v).Kind() != reflect.Struct {
		json.Marshal(v)
	}
}

func ofPointeeKind(v any) {
	if r := reflect.ValueOf(v); r.Kind() == reflect.Pointer && r.Elem().Kind() != reflect.Struct {
		json.Marshal(v)
	}
}

func ofIndirectKind(v any) {
	if reflect.Indirect(reflect.ValueOf(v)).Kind() == reflect.Struct {
		return
	}
	json.Marshal(v)
}

func ofEitherKind(v any, other reflect.Kind, r reflect.Value, flag bool) {
	kind, mirror := reflect.ValueOf(v).Kind(), reflect.ValueOf(v)
	if flag {
		kind, mirror = other, r
	}
	if kind == reflect.Map || mirror.Kind() == reflect.Slice {
		json.Marshal(v)
	}
}

func ofKindOrFunc(v any, flag bool) {
	kind := reflect.Func
	if flag {
		kind = reflect.ValueOf(v).Kind()
	}
	if kind == reflect.Func {
		json.Marshal(v)
	}
}

func ofElement(v any) {
	r := reflect.ValueOf(v)
	if r.Kind() == reflect.Pointer && r.Elem().IsValid() && !r.Elem().Elem().IsNil() {
		json.Marshal(r.Elem().Interface())
	}
	if reflect.TypeOf(v).Elem().Kind() == reflect.Int {
		json.Marshal(v)
	}
	if reflect.Indirect(reflect.Indirect(r)).Kind() == reflect.Int || (reflect.Value{}).IsValid() {
		json.Marshal(reflect.Indirect(r).Elem().Interface())
	}
}

func ofKnownKind() {
	var v any = &kinds.Job{}
	if reflect.Indirect(reflect.ValueOf(v)).Kind() != reflect.Struct {
		json.Marshal(v)
	}
}

func onlyScalars[T any](v T) {
	if reflect.TypeFor[T]().Kind() == reflect.Struct {
		return
	}
	var zero T
	json.Marshal(zero)
}

func describe[T any]() string { return "" }

func anyScalars[T any](v T) {
	if any(v) == nil || describe[T]() == "skip" {
		return
	}
	json.Marshal(v)
}

func ofStaticType(e Event) {
	if reflect.DeepEqual(e, nil) || reflect.TypeOf(e).Name() == "Started" {
		return
	}
	json.Marshal(e)
}

func Kinds() {
	ofKind(kinds.Job{})
	ofKind(&kinds.Job{}) // reported
	ofPointeeKind(&kinds.Job{})
	ofPointeeKind(&[]kinds.Job{{}}) // reported
	ofIndirectKind(&kinds.Job{})
	ofIndirectKind([]kinds.Job{{}}) // reported
	onlyScalars(kinds.Job{})
	anyScalars(kinds.Job{}) // reported
	ofStaticType(Started{})
}

type Reply interface {
	Failed() error
	Retry(n int) error
	Header() map[string]string
}

func unlessFailed(r Reply) {
	if r.Failed() != nil {
		return
	}
	json.Marshal(r)
}

func unlessRetried(r Reply) {
	if r.Retry(3) != nil || r.Header() != nil {
		return
	}
	json.Marshal(r)
}

func unlessClosed(c interface{ Close() error }, err error) {
	if errors.Unwrap(err) != nil || c.Close() != nil {
		return
	}
	json.Marshal(c)
}

func validate(v any) error {
	if reflect.ValueOf(v).NumField() > 1 {
		return errors.New("too many fields")
	}
	return nil
}

func probe(v any) error {
	if _, is := v.(error); is {
		return nil
	}
	return json.NewEncoder(os.Stderr).Encode(v)
}

func store(v any) error { return errors.New(strings.TrimSpace(os.Getenv("FAIL"))) }

func validated(v any) error {
	if err := validate(v); err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(v)
}

func stored(v any) error {
	if err := store(v); err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(v)
}

func probed(v, other any) error {
	if err := probe(v); err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode([]any{v, other})
}

func Validations() {
	validated(kinds.Job{})
	stored(kinds.Job{}) // reported
}

func byExtension(name string, data []byte, v any, limit int) {
	if strings.HasSuffix(name, ".json") && os.IsPathSeparator(uint8(limit)) && len(strconvQuote(limit)) > 0 {
		json.Marshal(v)
	}
}

func strconvQuote(n int) string { return strings.Repeat("x", n) }

func byEnvironment(v any, file *kinds.Plain) {
	if strings.HasSuffix(os.Getenv("OUT"), ".json") && strings.HasSuffix(file.Name, ".json") {
		json.Marshal(v)
	}
}

func bySet(v any, known map[reflect.Type]bool, names map[string]bool) {
	if known[reflect.TypeOf(v)] || names["all"] {
		json.Marshal(v)
	}
}

type Filter struct {
	A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R bool
}

// manyConditions has more than are kept at one point.
func manyConditions(v any, f *Filter, quiet bool) {
	if _, is := v.(fmt.Stringer); is || quiet || kinds.Busy() {
		return
	}
	if f.A || f.B || f.C || f.D || f.E || f.F || f.G || f.H || f.I || f.J || f.K || f.L || f.M || f.N || f.O || f.P || f.Q || f.R {
		return
	}
	json.Marshal(v)
}

func Many(f *Filter) {
	manyConditions(kinds.Job{}, f, true)
	manyConditions(kinds.Job{}, f, false) // reported
}
