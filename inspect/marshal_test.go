package inspect_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/serialvet/serialvet/inspect"
)

// counted returns an encoder like marshal that counts its calls.
func counted(marshal marshalFunc, calls *int) marshalFunc {
	return func(v any) ([]byte, error) {
		*calls++
		return marshal(v)
	}
}

func errorText(t *testing.T, v any, marshal marshalFunc) string {
	t.Helper()
	data, err := inspect.Marshal(v, marshal)
	if err == nil || data != nil {
		t.Fatalf("got %q, %v; want an error", data, err)
	}
	return err.Error()
}

func nans(count int) []float64 {
	list := make([]float64, count)
	for i := range list {
		list[i] = nan
	}
	return list
}

func TestSuccessCostsOneCall(t *testing.T) {
	var calls int
	data, err := inspect.Marshal(Point{1, 2}, counted(json.Marshal, &calls))
	if string(data) != `{"X":1,"Y":2}` || err != nil || calls != 1 {
		t.Errorf("got %s, %v in %d calls", data, err, calls)
	}
}

func TestWrapsTheFirstError(t *testing.T) {
	cause := errors.New("only once")
	var calls int
	_, err := inspect.Marshal(Point{1, 2}, counted(func(any) ([]byte, error) {
		if calls == 1 {
			return nil, cause
		}
		return nil, nil
	}, &calls))
	if !errors.Is(err, cause) || err.Error() != "Point (Point): only once" {
		t.Errorf("got %v", err)
	}
	if _, err := inspect.Marshal(1, func(any) ([]byte, error) { panic(cause) }); !errors.Is(err, cause) {
		t.Errorf("a panic gives %v", err)
	}
}

func TestTenAtMost(t *testing.T) {
	for count, last := range map[int]string{10: "[]float64[9] (float64): json: unsupported value: NaN", 11: "and 1 more", 5000: "and 4990 more"} {
		lines := strings.Split(errorText(t, nans(count), json.Marshal), "\n")
		if len(lines) != min(count, 11) || lines[len(lines)-1] != last {
			t.Errorf("%d parts give\n%s", count, strings.Join(lines, "\n"))
		}
	}
}

func TestBoundOnTrials(t *testing.T) {
	var calls int
	result := inspect.Find(nans(200_000), counted(json.Marshal, &calls))
	if !result.Incomplete || calls > 100_000 || len(result.Parts) < 1000 {
		t.Fatalf("%d parts in %d calls, incomplete: %v", len(result.Parts), calls, result.Incomplete)
	}
	for i, part := range result.Parts {
		if part.Path != fmt.Sprintf("[]float64[%d]", i) {
			t.Fatalf("part %d is %s", i, part)
		}
	}
	if want := fmt.Sprintf("and at least %d more; the search stopped at its bound", len(result.Parts)-10); !strings.HasSuffix(result.String(), want) {
		t.Errorf("got\n%s", result)
	}
}

func TestBoundOnDepth(t *testing.T) {
	for length, want := range map[int]string{900: ".Parent.Score (float64): json: unsupported value: NaN", 20_000: "the search stopped at its bound"} {
		list := &Node{Score: nan}
		for range length {
			list = &Node{Score: 1, Parent: list}
		}
		if text := errorText(t, list, json.Marshal); !strings.HasSuffix(text, want) || len(text) > 1000 {
			t.Errorf("a list of %d gives\n%s", length, text)
		}
	}
}

func TestTextHoldsOnlyKeys(t *testing.T) {
	type User struct{ Password string }
	type Account struct {
		Token string
		Data  map[any]any
	}
	text := errorText(t, Account{"secret", map[any]any{
		"line\nbreak\x1b":         Point{},
		strings.Repeat("é", 1000): Point{},
		&User{"secret"}:           Point{},
		"plain":                   "secret",
	}}, marshalGob)
	for _, want := range []string{`["line\nbreak\x1b"]`, `["` + strings.Repeat("é", 40) + `…"]`, "Data[…]", "Data{key} (any): "} {
		if !strings.Contains(text, want) {
			t.Errorf("no %s in\n%s", want, text)
		}
	}
	if strings.Contains(text, "secret") || strings.Contains(text, "0x") {
		t.Errorf("data in\n%s", text)
	}
}

func TestValueAndOrderStayTheSame(t *testing.T) {
	build := func() map[string]*Embeds {
		m := map[string]*Embeds{}
		for i := range 30 {
			m[fmt.Sprint("key", i)] = &Embeds{base{Score: 1, Extra: []any{1, Level(i), complex(1, 1)}}, &Point{X: 2}}
		}
		return m
	}
	value := build()
	first := errorText(t, value, json.Marshal)
	if !reflect.DeepEqual(value, build()) {
		t.Error("the value has changed")
	}
	for range 10 {
		if text := errorText(t, build(), json.Marshal); text != first {
			t.Fatalf("first\n%s\nthen\n%s", first, text)
		}
	}
}

// BenchmarkOneBadRow reports how many times longer it takes to find one bad number among 200,000 rows than to encode them.
func BenchmarkOneBadRow(b *testing.B) {
	const count = 200_000
	type Row struct {
		ID    int
		Name  string
		Score float64
	}
	type Sheet struct{ Cells map[string]any }
	rows, pointers, sheets, byName := make([]Row, count), make([]*Node, count), make([]Sheet, count), map[string]Row{}
	for i := range count {
		rows[i] = Row{i, "row", 0.5}
		pointers[i] = &Node{Score: 0.5}
		sheets[i] = Sheet{map[string]any{"id": i, "score": 0.5}}
		byName[fmt.Sprintf("%06d", i)] = rows[i]
	}
	for _, c := range []struct {
		name     string
		value    any
		setScore func(float64)
	}{
		{"structs", rows, func(f float64) { rows[count-1].Score = f }},
		{"pointers", pointers, func(f float64) { pointers[count-1].Score = f }},
		{"maps", sheets, func(f float64) { sheets[count-1].Cells["score"] = f }},
		{"one map", byName, func(f float64) { byName[fmt.Sprint(count-1)] = Row{Score: f} }},
	} {
		b.Run(c.name, func(b *testing.B) {
			report := &Printed{map[string]any{"rows": c.value}}
			var encoding, finding time.Duration
			for range b.N {
				c.setScore(0.5)
				start := time.Now()
				if _, err := json.Marshal(report); err != nil {
					b.Fatal(err)
				}
				encoding += time.Since(start)

				c.setScore(nan)
				start = time.Now()
				if _, err := inspect.Marshal(report, json.Marshal); err == nil || !strings.Contains(err.Error(), fmt.Sprint(count-1)) {
					b.Fatal(err)
				}
				finding += time.Since(start)
			}
			b.ReportMetric(float64(finding)/float64(encoding), "encodes")
		})
	}
}
