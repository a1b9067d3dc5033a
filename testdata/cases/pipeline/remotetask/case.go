// A task's argument goes to a worker; the culprit is deep inside a dependency's type.
//
// Verdict: fails
// Path: Trainer.Data.Engine.Scheduler.Lock
package remotetask

import (
	"cases/pipeline/remotetask/cluster"
	"cases/pipeline/remotetask/frame"
)

type Trainer struct {
	Epochs int
	Data   *frame.Frame
}

func Run() (bool, error) { return true, cluster.Submit("train", &Trainer{Data: frame.Read("ada.csv")}) }
