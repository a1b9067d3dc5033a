package govet

import "testing"

func TestPositionFromText(t *testing.T) {
	for text, want := range map[string]Position{
		"/src/app.go:7:58":   {"/src/app.go", 7, 58},
		`C:\src\app.go:7:58`: {`C:\src\app.go`, 7, 58},
		"/a:b/grammar.y:12":  {"/a:b/grammar.y", 12, 0},
		"-":                  {"-", 0, 0},
	} {
		var got Position
		if err := got.UnmarshalText([]byte(text)); err != nil || got != want {
			t.Errorf("%s gives %v, %v; want %v", text, got, err, want)
		}
	}
}
