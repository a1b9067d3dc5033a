// Package actors moves actors from one node to another.
package actors

import (
	"encoding/json"
	"fmt"
	"io"
)

type transfer struct {
	Name  string
	State any
}

// Move sends an actor's state to a node.
func Move(node io.Writer, name string, state any) error {
	if err := json.NewEncoder(node).Encode(transfer{name, state}); err != nil {
		return fmt.Errorf("moving %s: %w", name, err)
	}
	return nil
}
