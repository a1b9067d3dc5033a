// Save is inherited, passes through a compression layer, and picks its writer from a table of closures.
//
// Verdict: fails
// Path: Model.Mu
package dataset

import (
	"sync"

	"cases/pipeline/dataset/catalog"
)

type Model struct {
	Weights []float64
	Mu      sync.Mutex
}

func Run() (bool, error) {
	var models catalog.ModelDataset
	return true, models.Save(&Model{})
}
