package directives

import (
	"encoding/json"

	"directives/lib"
)

type Job struct{ Done chan int }

func ignored(j Job) {
	json.Marshal(j) //serialvet:ignore the error is the point
	json.Marshal(j) // want `fails on Job.Done`
	//serialvet:ignore the error is the point
	json.MarshalIndent(
		j, "", " ")
	json.Marshal(lib.Hook{})
	json.Marshal([]lib.Handle{{}})
	//serialvet:ignore // want `needs a reason`
	json.Marshal(j) // want `fails on Job.Done`
}

func declared(bus lib.Bus) {
	bus.Publish("jobs", Job{})  // want `^lib.Bus.Publish fails on Job.Done`
	lib.Declare[[]func()]()     // want `fails on \[\]func\(\)\[\]`
	lib.Push("jobs", 1, &Job{}) // want `^lib.Push fails on Job.Done`
}

//serialvet:encodes value json // want `has no parameter "value"; it has key, v`
func wrongParameter(key string, v any) {}

//serialvet:encodes v jsno // want `unknown codec "jsno"; the codecs are json, gob, xml`
func wrongCodec(v any) {}

//serialvet:encodes v json // want `belongs in the comment of a function`
var misplaced int

//serialvet:ingore typo // want `unknown directive`
var misspelt int

//serialvet:serializable json xml
type Promised struct { // want `^serializing Promised fails on Promised.Labels \(map\[string\]string\): encoding/xml`
	Labels map[string]string
}

//serialvet:serializable json gob
type Kept struct{ Name string }
