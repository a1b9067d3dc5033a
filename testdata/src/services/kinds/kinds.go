// Package kinds encodes a value only if reflection finds it, or what it points to, of some kind.
package kinds

import (
	"encoding/json"
	"fmt"
	"reflect"
)

type Job struct{ Done chan int }

func kindOf(v any) reflect.Kind {
	mirror := reflect.ValueOf(v)
	kind := mirror.Kind()
	if kind == reflect.Pointer {
		kind = mirror.Elem().Kind()
	}
	return kind
}

func write(v any) {
	switch kindOf(v) {
	case reflect.Struct, reflect.Map:
		json.Marshal(v)
	default:
		fmt.Print(v)
	}
}

func ByHelper() {
	write(Job{})  // want `fails on Job.Done`
	write(&Job{}) // want `fails on Job.Done`
	write([]Job{{}})
	write(&[]Job{{}})
}

func writeUnlessStruct(v any) {
	if reflect.Indirect(reflect.ValueOf(v)).Kind() == reflect.Struct {
		fmt.Print(v)
		return
	}
	json.Marshal(v)
}

func ByIndirect() {
	writeUnlessStruct(Job{})
	writeUnlessStruct(&Job{})
	writeUnlessStruct([]Job{{}}) // want `fails on \[\]Job\[\].Done`
}

func writeRecord(v any) {
	mirror := reflect.ValueOf(v)
	for mirror.Kind() == reflect.Pointer {
		mirror = mirror.Elem()
	}
	if mirror.Kind() == reflect.Struct {
		json.Marshal(v)
	}
}

func ByLoop() {
	writeRecord(Job{})  // want `fails on Job.Done`
	writeRecord(&Job{}) // want `fails on Job.Done`
	writeRecord(&[]Job{{}})
}
