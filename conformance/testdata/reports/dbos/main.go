// dbos-inc/dbos-transact-golang#161: a workflow returns another's handle, which is stored with gob.
//
// Fault: workflowHandle
// Prints: type not registered
package main

import (
	"encoding/gob"
	"fmt"
	"io"
)

type WorkflowHandle[R any] interface{ GetWorkflowID() string }

type workflowHandle[R any] struct{ workflowID string }

func (h *workflowHandle[R]) GetWorkflowID() string { return h.workflowID }

func serialize(data any) error { return gob.NewEncoder(io.Discard).Encode(&data) }

func RunWorkflow[P, R any](fn func(P) (R, error), input P) (WorkflowHandle[R], error) {
	output, err := fn(input)
	if err != nil {
		return nil, err
	}
	return &workflowHandle[R]{"id"}, serialize(output)
}

func child(n int) (int, error) { return n + 1, nil }

func parent(n int) (WorkflowHandle[int], error) { return RunWorkflow(child, n) }

func main() {
	_, err := RunWorkflow(parent, 1)
	fmt.Println(err)
}
