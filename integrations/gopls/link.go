package main

import (
	"fmt"
	"reflect"

	"golang.org/x/tools/go/analysis"
)

// An entry is a pointer to the struct in which gopls keeps one analyzer.
type entry interface{ Analyzer() *analysis.Analyzer }

// link puts a into the entry. gopls has no constructor for one, so this sets an unexported field.
func link(e entry, a *analysis.Analyzer) error {
	field := reflect.ValueOf(e).Elem().FieldByName("analyzer")
	if !field.IsValid() || field.Type() != reflect.TypeOf(a) {
		return misfit("settings.Analyzer has no field analyzer of type *analysis.Analyzer")
	}
	*(**analysis.Analyzer)(field.Addr().UnsafePointer()) = a
	if e.Analyzer() != a {
		return misfit("settings.Analyzer does not use its field analyzer")
	}
	return nil
}

func misfit(how string) error {
	return fmt.Errorf("the internals of this gopls do not fit: %s; build with the gopls version that serialvet's integrations/gopls/go.mod came with", how)
}
