// Package remote sends tasks to other machines.
package remote

import (
	"encoding/gob"
	"fmt"
	"io"
)

// A Cluster takes tasks over one connection.
type Cluster struct {
	conn io.Writer
}

// Connect returns the cluster at the other end of conn.
func Connect(conn io.Writer) *Cluster { return &Cluster{conn} }

// Submit sends a task's name, and then each of its arguments.
func (c *Cluster) Submit(task string, args ...any) error {
	if err := c.send(task); err != nil {
		return err
	}
	for i, arg := range args {
		if err := c.send(arg); err != nil {
			return fmt.Errorf("task %s, argument %d: %w", task, i, err)
		}
	}
	return nil
}

func (c *Cluster) send(v any) error { return gob.NewEncoder(c.conn).Encode(v) }
