// Package loggers makes loggers of both formats, so that each call has to be traced to its maker.
package loggers

import (
	"log/slog"
	"os"

	"github.com/hashicorp/go-hclog"
	"github.com/sirupsen/logrus"

	"constructs/kinds"
)

func NewJSON() *slog.Logger { return slog.New(slog.NewJSONHandler(os.Stdout, nil)) }
func NewText() *slog.Logger { return slog.New(slog.NewTextHandler(os.Stdout, nil)) }

func Made(given *slog.Logger) {
	NewJSON().With("n", 1).Info("started", "job", kinds.Job{}) // reported
	NewText().Info("started", "job", kinds.Job{})
	NewJSON().Info("started", slog.Any("job", kinds.Job{})) // reported
	NewText().Info("started", slog.Any("job", kinds.Job{}))
	given.With("n", 1).Info("started", "job", kinds.Job{})
	slog.New(given.Handler()).Info("started", "job", kinds.Job{})
}

type Worker struct {
	log  *slog.Logger
	held any
}

type Reporter struct{ log *slog.Logger }

func NewWorker(log *slog.Logger) *Worker     { return &Worker{log: log} }
func NewReporter(log *slog.Logger) *Reporter { return &Reporter{log: log} }

func (w *Worker) Run()      { w.log.Info("started", "job", kinds.Job{}) }
func (w *Worker) Show()     { w.log.Info("holding", "value", w.held) }
func (r *Reporter) Run()    { r.log.Info("started", "job", kinds.Job{}) }
func (w *Worker) Log(v any) { w.log.Info("value", "value", v) }

func (w *Worker) logDone() { w.Log(kinds.Plain{}) }

func Hclog(json bool, options *hclog.LoggerOptions) {
	hclog.New(&hclog.LoggerOptions{JSONFormat: true}).Named("jobs").Info("started", "job", kinds.Job{}) // reported
	hclog.New(&hclog.LoggerOptions{}).Named("jobs").Info("started", "job", kinds.Job{})
	hclog.New(&hclog.LoggerOptions{JSONFormat: json}).Info("started", "job", kinds.Job{}) // reported
	log := hclog.New(&hclog.LoggerOptions{JSONFormat: true})
	log.Info(log.Name(), "name", log.Name())
}

type silent struct{ hclog.Logger }

func (silent) Named(string) hclog.Logger { return nil }

type Chain interface {
	Next() Chain
	Put(v any)
}

func Derived(c Chain) {
	var log hclog.Logger = silent{}
	log.Named("jobs").Info("started", "job", kinds.Plain{})
	c.Next().Put(kinds.Job{})
}

func Logrus() {
	logrus.New().WithField("job", kinds.Job{}).Info("started")
	formatted := logrus.New()
	formatted.SetFormatter(&logrus.JSONFormatter{})
	formatted.WithField("job", kinds.Job{}).Info("started") // reported
}

func withLogger(make func() *logrus.Logger, v any) { make().WithField("value", v) }

func Passed() {
	withLogger(logrus.New, kinds.Plain{})
	go logrus.New()
}

// Leveled is a logger of the program's own.
type Leveled interface {
	Infof(format string, args ...any)
}

type Service struct{ log Leveled }

func (s *Service) Run(name string, err error) {
	s.log.Infof("started %s", name)
	s.log.Infof("", err)
	s.log.Infof("job %v", kinds.Job{})
	fields := map[string]any{"name": name}
	for range 2 {
		s.log.Infof("fields %v", fields)
	}
}

func (s *Service) Note(v any, c *kinds.Envelope) { s.log.Infof("value %v", v, c) }
