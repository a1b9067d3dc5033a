// Package klogs calls klog, whose text holds JSON.
package klogs

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"

	"k8s.io/klog/v2"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

// Each of these types is rejected by JSON, and has a method that klog prefers.
type (
	stringer  struct{ Done chan int }
	valuer    struct{ Done chan int }
	marshaler struct{ Done chan int }
)

func (stringer) String() string { return trial.Secret }

func (valuer) LogValue() slog.Value { return slog.StringValue(trial.Secret) }

func (marshaler) MarshalLog() any { return trial.Secret }

// Run calls each sink.
func Run(t trial.Trial) {
	defer klog.CaptureState().Restore()
	out := new(values.Log)
	klog.LogToStderr(false)
	klog.SetOutput(out)
	t.Got(out.After(func() { klog.InfoS("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { klog.InfoSDepth(0, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { klog.ErrorS(io.EOF, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { klog.ErrorSDepth(0, io.EOF, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { klog.V(0).InfoS("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { klog.V(0).InfoSDepth(0, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { klog.V(0).ErrorS(io.EOF, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { klog.NewKlogr().Info("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { klog.Background().Info("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { klog.FromContext(context.Background()).Info("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { klog.LoggerWithValues(klog.Background(), "k", values.NewJob()).Info("m") }))
	t.Got(out.After(func() { fmt.Fprint(out, klog.Format(values.NewJob())) }))
	t.Got(out.After(func() { fmt.Fprint(out, klog.Format(values.Plain{Name: trial.Secret})) }))
	t.Got(out.After(func() { klog.Infof("%s %v", trial.Secret, values.NewJob()) }))
	t.Got(out.After(func() { klog.InfoS("m", "k", values.Plain{Name: trial.Secret}) }))
	t.Got(out.After(func() { klog.InfoS("m", "k", errors.New(trial.Secret)) }))
	t.Got(out.After(func() { klog.InfoS("m", "k", values.Failure{Err: errors.New(trial.Secret)}) }))
	t.Got(out.After(func() { klog.InfoS("m", "k", []error{errors.New(trial.Secret)}) }))
	t.Got(out.After(func() { klog.InfoS("m", "k", stringer{}) }))
	t.Got(out.After(func() { klog.InfoS("m", "k", valuer{}) }))
	t.Got(out.After(func() { klog.InfoS("m", "k", marshaler{}) }))
	t.Got(out.After(func() { klog.InfoS("m", "k", klog.KRef("n", trial.Secret)) }))
	t.Got(out.After(func() { klog.InfoS("m", "k", slog.StringValue(trial.Secret)) }))
}
