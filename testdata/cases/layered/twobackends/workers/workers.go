package workers

import "cases/layered/twobackends/logs"

type Worker struct {
	Name string
	Quit chan struct{}
}

type Pool struct{ log logs.Logger }

func NewPool(log logs.Logger) *Pool { return &Pool{log: log} }

func (p *Pool) Start(name string) Worker {
	w := Worker{Name: name, Quit: make(chan struct{})}
	p.log.Info("started", "worker", w)
	return w
}

type Meter struct{ log logs.Logger }

func NewMeter(log logs.Logger) *Meter { return &Meter{log: log} }

func (m *Meter) Report(name string, done int) { m.log.Info("progress", "worker", name, "done", done) }
