package inspect_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"github.com/serialvet/serialvet/inspect"
)

func ExampleMarshal() {
	type Row struct{ Cells map[string]any }
	type Report struct{ Rows []Row }
	report := Report{Rows: []Row{
		{Cells: map[string]any{"ratio": 0.5}},
		{Cells: map[string]any{"ratio": math.NaN()}},
	}}

	_, err := inspect.Marshal(report, json.Marshal)
	fmt.Println(err)

	var cause *json.UnsupportedValueError
	fmt.Println(errors.As(err, &cause))
	// Output:
	// Report.Rows[1].Cells["ratio"] (float64): json: unsupported value: NaN
	// true
}

// An encoder that writes to a stream gets a new one for each call.
func ExampleMarshal_gob() {
	type Ping struct{ Count int }
	type Message struct{ Body any }

	_, err := inspect.Marshal(Message{Body: Ping{1}}, func(v any) ([]byte, error) {
		var buffer bytes.Buffer
		err := gob.NewEncoder(&buffer).Encode(v)
		return buffer.Bytes(), err
	})
	fmt.Println(err)
	// Output:
	// Message.Body.(Ping) (Ping): gob: type not registered for interface: inspect_test.Ping
}

func ExampleFind() {
	type Node struct {
		Weight   float64
		Parent   *Node
		Children []*Node
	}
	root := &Node{}
	root.Children = []*Node{{Parent: root, Weight: math.Inf(1)}, {Weight: math.NaN()}}

	result := inspect.Find(root, json.Marshal)
	fmt.Println(result)
	fmt.Println(result.Parts[0].Path, errors.Is(result.Parts[0].Err, inspect.ErrCycle))
	// Output:
	// Node.Children
	// ├─ [0]
	// │  ├─ .Parent (*Node): encountered a cycle: it leads back to Node
	// │  └─ .Weight (float64): json: unsupported value: +Inf
	// └─ [1].Weight (float64): json: unsupported value: NaN
	// Node.Children[0].Parent true
}
