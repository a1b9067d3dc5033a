package fixes

import "sync"

type Job struct {
	Name string     `json:"name" yaml:"name"`
	Run  func()     // want `fails on Job.Run`
	Mu   sync.Mutex // want `loses Job.Mu`
}

type Hook struct {
	Run func() `json:"run"` // want `fails on Hook.Run`
}

type Pair struct {
	Name        string `json:"name"`
	Start, Stop func() // want `fails on Pair.Start .* fails on Pair.Stop `
}
