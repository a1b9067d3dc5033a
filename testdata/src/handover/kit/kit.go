package kit

import (
	"fmt"
	"reflect"
)

var Push func(any)

func Show(v any) string { return fmt.Sprint(v) }

func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func Forward(v any) { fmt.Println(v); Push(v) }

func ForwardFirst[T any](list []T) { Push(list[0]) }

func Wrap[T any](v T) {
	type envelope struct{ Body T }
	Push(envelope{v})
}

type Box[T any] struct{ content T }

func (b Box[T]) Send() { Push(b.content) }

func Pack[T any](v T) Box[T] { return Box[T]{v} }

var types = map[string]reflect.Type{}

func Register[T any](name string) { types[name] = reflect.TypeFor[T]() }
