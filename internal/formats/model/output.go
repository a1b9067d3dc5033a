package model

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/shape"
)

// The variables that hold a program's standard streams.
const (
	StandardOutput = "os.Stdout"
	StandardError  = "os.Stderr"
)

func isOneOf(obj types.Object, keys ...string) bool {
	return obj != nil && slices.Contains(keys, shape.Key(obj))
}

// Discards reports whether a variable, which may be nil, is a writer that throws its input away.
func Discards(v types.Object) bool { return isOneOf(v, "io.Discard", "io/ioutil.Discard") }

// WritesStandardOutput reports whether a function, which may be nil, prints its arguments there.
func WritesStandardOutput(fn types.Object) bool {
	return isOneOf(fn, "fmt.Print", "fmt.Printf", "fmt.Println")
}

// MakesAnError reports whether a function, which may be nil, returns a new error.
func MakesAnError(fn types.Object) bool {
	return isOneOf(fn, "errors.New", "errors.Join", "fmt.Errorf")
}

// PrintsItself reports whether a method, which may be nil, is one by which package fmt asks a value for its text.
func PrintsItself(method types.Object) bool {
	return method != nil && slices.Contains([]string{"Error", "GoString", "String"}, method.Name())
}
