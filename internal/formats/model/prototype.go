package model

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/shape"
)

// A TypeStep is what a function of package reflect does on the way from a prototype to a new value of its type:
//
//	reflect.New(reflect.TypeOf(prototype).Elem()).Interface()
type TypeStep uint8

// The steps.
const (
	NoTypeStep TypeStep = iota
	Enters              // it takes an interface value
	KeepsType
	AddsPointer
	DropsPointer
	Leaves // it returns an interface value
)

var typeSteps = map[string]TypeStep{
	"reflect.TypeOf": Enters, "reflect.ValueOf": Enters, "reflect.Value.Type": KeepsType, "reflect.New": AddsPointer,
	"reflect.Type.Elem": DropsPointer, "reflect.Value.Elem": DropsPointer, "reflect.Indirect": DropsPointer, "reflect.Value.Interface": Leaves,
}

// TypeStepOf returns the step that a function, which may be nil, takes.
func TypeStepOf(fn types.Object) TypeStep {
	if !Inspects(fn) {
		return NoTypeStep
	}
	return typeSteps[shape.Key(fn)]
}
