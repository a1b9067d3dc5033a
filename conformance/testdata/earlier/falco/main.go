// ysugimoto/falco#292: the error of a simulation is an empty object.
//
// Fault: Error
// Prints: "error":{}
package main

import (
	"encoding/json"
	"errors"
	"fmt"
)

type Process struct {
	Restarts int
	Error    error
}

func (p *Process) Finalize() ([]byte, error) {
	return json.Marshal(struct {
		Restarts int   `json:"restarts"`
		Error    error `json:"error,omitempty"`
	}{p.Restarts, p.Error})
}

type Interpreter struct {
	process *Process
}

func (i *Interpreter) receive() error {
	return fmt.Errorf("line %d: %w", 4, errors.New("not a literal"))
}

func (i *Interpreter) Serve() {
	i.process = &Process{}
	if err := i.receive(); err != nil {
		i.process.Error = err
	}
	out, err := i.process.Finalize()
	fmt.Println(string(out), err)
}

func main() {
	new(Interpreter).Serve()
}
