package idiom_test

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/formats/model"
	"github.com/serialvet/serialvet/internal/testpkg"
)

type library struct{ *model.Table }

func (l library) Ending(fn types.Object) intrinsic.Kind {
	if fn != nil && fn.Name() == "giveUp" || l.Intrinsic(fn) == intrinsic.Exits {
		return intrinsic.Exits
	}
	return intrinsic.Unknown
}

var known = library{model.NewTable(nil)}

const prelude = `import ("bytes"; "encoding/json"; "errors"; "fmt"; "io"; "log"; "log/slog"; "os"; "reflect")
var _, _, _, _, _, _, _ = bytes.MinRead, json.Marshal, errors.New, log.Print, slog.Any, os.Exit, reflect.TypeOf
type Item struct{ Body, Other any; Text string }
func (Item) String() string               { return "" }
func (Item) Name() string                 { return "" }
func (Item) MarshalText() ([]byte, error) { return nil, nil }
func (Item) Print(io.Writer)              {}
func (Item) Log(...any)                   {}
type Reply interface{ Failed() error; Close() error; Send(any) error; Post(any) error }
type Half interface{ Write([]byte) error }
type Wide interface{ Write([]byte, int) (int, error) }
type Own struct{}
func (*Own) Write([]byte) (int, error) { return 0, nil }
func mark(any) {}
func giveUp(error) {}
func emit(string) {}
func save(string) error { return nil }
func both(string) (error, bool) { return nil, true }
func trim(string) string { return "" }
func show(string, any) string { return "" }
func showAll(string, []any) string { return "" }
func describe(any, ...any) string { return "" }
func wrap(io.Writer) *bytes.Buffer { return nil }
func half(Half, any) error { return nil }
func wide(Wide, any) error { return nil }
func encode(any, any) error { return nil }
func decorate(error) (error, bool) { return nil, true }
var last, latest string
var _ = fmt.Sprint
`

// A function is the SSA of one body.
type function struct{ *ssa.Function }

// check asks a question of functions with those bodies.
func check(t *testing.T, ask func(function) bool, bodies map[string]bool) {
	t.Helper()
	const signature = "(v any, item *Item, w, other io.Writer, r Reply, list []any, n int, queue chan any) (text string, err error)"
	source, order := prelude, slices.Sorted(maps.Keys(bodies))
	for i, body := range order {
		source += fmt.Sprintf("func f%d%s {\n%s\nreturn\n}\n", i, signature, body)
	}
	pass := testpkg.Pass(t, source)
	x, builder := testpkg.Index(pass), ssafn.Builder{Fset: pass.Fset, Pkg: pass.Pkg, Info: pass.TypesInfo}
	for i, body := range order {
		fn := builder.Function(x.Decl(testpkg.Lookup(pass.Pkg, fmt.Sprint("f", i))), false)
		if got := ask(function{fn}); got != bodies[body] {
			t.Errorf("got %v for: %s", got, body)
		}
	}
}

// first returns the first instruction of a type that passes the test.
func first[T ssa.Instruction](f function, test func(T) bool) T {
	for _, b := range f.Blocks {
		for _, instr := range b.Instrs {
			if found, ok := instr.(T); ok && test(found) {
				return found
			}
		}
	}
	panic("the body lacks what the test asks about")
}

// call returns the first call of a function with one of the names.
func (f function) call(names string) *ssa.Call {
	return first(f, func(call *ssa.Call) bool {
		callee := ssafn.Callee(&call.Call)
		return callee != nil && slices.Contains(strings.Fields(names), callee.Name())
	})
}

// marked returns what the body gives to mark.
func (f function) marked() ssa.Value { return ssafn.Unboxed(f.call("mark").Call.Args[0]) }

func errorUse(call *ssa.Call) idiom.ErrorUse {
	return idiom.UseOf(ssafn.Result(call, call.Call.Signature().Results().Len()-1))
}

func TestFallsBack(t *testing.T) {
	// returned and written put a way out after a failed encode, whose output would have gone to the result or to w.
	returned := func(of, way string) string {
		return "data, failure := json.Marshal(" + of + "); if failure != nil { " + way + " }; text = string(data)"
	}
	written := func(way string) string { return "if json.NewEncoder(w).Encode(v) != nil { " + way + " }" }
	handedTo := func(use, way string) string {
		return "data, failure := json.Marshal(v); if failure != nil { " + way + "; return }; " + use
	}
	check(t, func(f function) bool {
		call := f.call("Marshal Encode")
		return idiom.FallsBack(call, call.Call.Args[len(call.Call.Args)-1], errorUse(call), known)
	}, map[string]bool{
		returned("v", `return fmt.Sprint(v), nil`):                                   true,
		returned("v", `return fmt.Sprintf("%v", v), nil`):                            true,
		returned("v", `return fmt.Sprintf("%T", v), nil`):                            false,
		returned("v", `return fmt.Sprintf("a %T", v), nil`):                          false,
		returned("v", `return fmt.Sprintf("%-8T", v), nil`):                          false,
		returned("v", `return fmt.Sprintf("%d %T", n, v), nil`):                      false,
		returned("v", `return fmt.Sprintf("%T %d", v), nil`):                         false,
		returned("v", `return fmt.Sprintf(last, v), nil`):                            true,
		returned("v", `return showAll("%T", []any{v}), nil`):                         true,
		returned("v", `return describe(nil, v), nil`):                                true,
		returned("v", `return fmt.Sprint(v), errors.New("failed")`):                  false,
		returned("v", `defer mark(n); return fmt.Sprint(v), errors.New("failed")`):   false,
		returned("v", `defer mark(n); err = io.EOF; return fmt.Sprint(v), nil`):      true,
		returned("v", `return fmt.Errorf("%v", v).Error(), nil`):                     false,
		returned("v", `s := fmt.Sprint(v); if n > 0 { os.Exit(1) }; return s, nil`):  true,
		returned("v", `s := fmt.Sprint(v); if n > 0 { mark(n) }; panic(s)`):          false,
		returned("v", `return errors.New(fmt.Sprint(v)).Error(), nil`):               false,
		returned("v", `return trim(fmt.Sprint(v)), nil`):                             true,
		returned("v", `return fmt.Sprint(len(fmt.Sprint(v))), nil`):                  false,
		returned("v", `s := fmt.Sprint(v); for range n { s += "." }; return s, nil`): true,
		returned("v", `all := [1]string{fmt.Sprint(v)}; return all[n], nil`):         true,
		returned("v", `all := []any{v, v}; return fmt.Sprint(all...), nil`):          true,
		returned("list", `return fmt.Sprint(append(list, 1)), nil`):                  false,
		returned("item.Body", `return fmt.Sprint(item.Body), nil`):                   true,
		returned("item.Body", `return fmt.Sprint(item.Other), nil`):                  false,
		returned("list[0]", `return fmt.Sprint(list[1]), nil`):                       false,
		returned("<-queue", `return fmt.Sprint(<-queue), nil`):                       false,
		returned("*item", `return item.String(), nil`):                               true,
		returned("*item", `return item.Name(), nil`):                                 false,
		returned("*item", `data, _ := item.MarshalText(); return string(data), nil`): true,

		returned("v", `return describe(1, v), nil`):                            true,
		returned("v", `return r.(interface{ Show(any) string }).Show(v), nil`): true,
		returned("r", `return r.(fmt.Stringer).String(), nil`):                 false,
		"e := r.Failed(); " + returned("e", `return e.Error(), nil`):           true,
		returned("v", `p := &last; *p = ""; return show("", &item.Body), nil`): false,

		written(`fmt.Fprint(w, v)`):                                       true,
		written(`fmt.Fprint(other, v)`):                                   false,
		written(`fmt.Fprint(wrap(w), v)`):                                 false,
		written(`fmt.Fprint(w, fmt.Sprint(v))`):                           true,
		written(`fmt.Fprint(w, v); log.Fatal("no")`):                      false,
		`if json.NewEncoder(w).Encode(*item) != nil { item.Print(w) }`:    true,
		`if _, e := json.Marshal(v); e != nil { emit(fmt.Sprint(v)) }`:    true,
		`if json.NewEncoder(os.Stderr).Encode(v) != nil { log.Print(v) }`: false,

		handedTo(`emit(string(data))`, `emit(fmt.Sprint(v))`):                               true,
		handedTo(`emit(string(data))`, `save(fmt.Sprint(v))`):                               false,
		handedTo(`last = string(data)`, `last = fmt.Sprint(v)`):                             true,
		handedTo(`last = string(data)`, `latest = fmt.Sprint(v)`):                           false,
		handedTo(`item.Text = string(data)`, `item.Text = fmt.Sprint(v)`):                   true,
		handedTo(`item.Text = string(data)`, `item.Other = fmt.Sprint(v)`):                  false,
		handedTo(`last = trim(string(data))`, `latest = trim(fmt.Sprint(v))`):               false,
		handedTo(`emit(string(data))`, `v.(func(string))(fmt.Sprint(v))`):                   false,
		handedTo(`return "", save(string(data))`, `return "", r.Send(trim(fmt.Sprint(v)))`): false,
	})
}

func TestUsesOfAnError(t *testing.T) {
	check(t, func(f function) bool { return errorUse(f.call("Send")).OnlyCompared() }, map[string]bool{
		`if r.Send(v) != nil { mark(n) }`:    true,
		`if nil != r.Send(v) { mark(n) }`:    true,
		`if r.Send(v) == io.EOF { mark(n) }`: false,
	})
	check(t, func(f function) bool { return errorUse(f.call("Send")).Retries(f.call("Send")) }, map[string]bool{
		`if r.Send(v) != nil { r.Send(v) }`: true,
		`if r.Send(v) != nil { r.Send(n) }`: false,
		`if r.Send(v) != nil { r.Post(v) }`: false,
	})
	check(t, func(f function) bool { return idiom.DivertsOnError(f.call("Failed"), known) }, map[string]bool{
		`if e := r.Failed(); e != nil { mark(n); decorate(e) }`: true,
		`if e := r.Failed(); e != nil { half(nil, e) }`:         false,
		`if e := r.Failed(); e != nil { wide(nil, e) }`:         false,
		`if e := r.Failed(); e != nil { giveUp(e) }`:            false,
		`if e := r.Failed(); e != nil { errors.Unwrap(e) }`:     false,
		`r.Failed()`: false,
	})
	check(t, func(f function) bool { return idiom.IsKeptOnError(f.call("Failed")) }, map[string]bool{
		`if r.Failed() != nil { mark(r) }`:                      true,
		`if r.Failed() != nil { mark(r) }; r.Close()`:           true,
		`if r.Failed() != nil { mark(r) }; (func(Reply) {})(r)`: false,
	})
}

func TestIndexes(t *testing.T) {
	address := func(f function) *ssa.IndexAddr { return first(f, func(*ssa.IndexAddr) bool { return true }) }
	check(t, func(f function) bool { return idiom.IsLast(address(f)) }, map[string]bool{
		`v = list[len(list)-1]`: true, `v = list[len(list)+1]`: false, `v = list[len(last)-1]`: false, `v = list[len(list)-2]`: false,
	})
	check(t, func(f function) bool { return idiom.FirstIndex(address(f).Index) == 1 }, map[string]bool{
		`for i := 1; i < n; i += 2 { v = list[i] }`:    true,
		`for i := 1; i < n; i *= 2 { v = list[i] }`:    false,
		`for i := 1; i < n; i = n { v = list[i] }`:     false,
		`for i := 1; i < n; i = n + 1 { v = list[i] }`: false,
	})
	check(t, func(f function) bool { return idiom.IsTestedForZero(address(f).Index) }, map[string]bool{
		`if v = list[n]; n == 0 { mark(v) }`: true, `if v = list[n]; n == 1 { mark(v) }`: false, `v = list[n]; mark(n + 0)`: false,
	})
	check(t, func(f function) bool { return idiom.IsIndex(f.marked()) }, map[string]bool{
		`v = list[n]; mark(n)`: true, `v = list[n]; mark(list)`: false,
	})
}

func TestOutput(t *testing.T) {
	check(t, func(f function) bool { return idiom.WritesNowhere(f.call("Encode encode"), known) }, map[string]bool{
		`json.NewEncoder(new(bytes.Buffer)).Encode(v)`: true,
		`json.NewEncoder(new(Own)).Encode(v)`:          false,
		`encode(new(bytes.Buffer), v)`:                 false,
	})
	check(t, func(f function) bool { return idiom.IsScratch(f.call("Unmarshal").Call.Args[1]) }, map[string]bool{
		`json.Unmarshal(nil, new(Item))`: true, `v = new(Item); json.Unmarshal(nil, v); mark(v)`: false,
	})
	check(t, func(f function) bool { return idiom.LoggerOf(f.call("Any"), known) != nil }, map[string]bool{
		`slog.Default().Info("", slog.Any("v", v))`:            true,
		`item.Log(slog.Any("v", v))`:                           false,
		`func(*slog.Logger, ...any) {}(nil, slog.Any("v", v))`: false,
	})
}

func TestShapesOfCode(t *testing.T) {
	check(t, func(f function) bool { return idiom.PrototypeOf(&f.call("Interface").Call, known) != nil }, map[string]bool{
		`reflect.New(reflect.TypeOf(v).Elem()).Interface()`: true,
		`reflect.New(reflect.TypeOf(v)).Interface()`:        false,
		`reflect.ValueOf(v).Interface()`:                    false,
	})
	check(t, func(f function) bool {
		return idiom.IsOverwritten(first(f, func(*ssa.MapUpdate) bool { return true }))
	}, map[string]bool{
		`m := map[int]any{}; m[n] = v; m[n] = 1`:                   true,
		`m, o := map[int]any{}, map[int]any{}; m[n] = v; o[n] = 1`: false,
	})
	check(t, func(f function) bool {
		call := first(f, func(call *ssa.Call) bool { return len(call.Call.Args) == 1 })
		return idiom.IsPiped(call, call.Call.Args[0])
	}, map[string]bool{
		`for n > 0 { v = list[n].(func(any) any)(v) }`:           true,
		`for n > 0 { item = list[n].(func(*Item) *Item)(item) }`: false,
		`for n > 0 { v = func(v any) any { return v }(v) }`:      false,
	})
}
