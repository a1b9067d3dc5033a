package temporal

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/testsuite"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

func idle(ctx workflow.Context) error { return workflow.Sleep(ctx, time.Hour) }

func accept(context.Context, any) error { return nil }

func failing(context.Context) (values.Failure, error) { return values.Failure{Err: io.EOF}, nil }

func inWorkflow(run func(workflow.Context) error) error {
	env := suite().NewTestWorkflowEnvironment()
	env.RegisterWorkflow(idle)
	env.RegisterActivity(accept)
	return executed(env, run)
}

func executed(env *testsuite.TestWorkflowEnvironment, run func(workflow.Context) error) error {
	env.ExecuteWorkflow(func(ctx workflow.Context) error {
		once := &temporal.RetryPolicy{MaximumAttempts: 1}
		ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{StartToCloseTimeout: time.Minute, RetryPolicy: once})
		return run(workflow.WithLocalActivityOptions(ctx, workflow.LocalActivityOptions{StartToCloseTimeout: time.Minute, RetryPolicy: once}))
	})
	return env.GetWorkflowError()
}

func inActivity(run func(context.Context) error) error {
	env := suite().NewTestActivityEnvironment()
	env.RegisterActivityWithOptions(run, activity.RegisterOptions{Name: "run"})
	return trial.Second(env.ExecuteActivity("run"))
}

// replayed runs the first task of a workflow as a worker does. The test suite does not encode a child's memo.
func replayed(run func(workflow.Context) error) (outcome error) {
	replayer := worker.NewWorkflowReplayer()
	replayer.RegisterWorkflowWithOptions(func(ctx workflow.Context) error {
		outcome = run(ctx)
		return nil
	}, workflow.RegisterOptions{Name: "flow"})
	const start = `{"events": [
		{"eventId": 1, "eventType": "EVENT_TYPE_WORKFLOW_EXECUTION_STARTED",
			"workflowExecutionStartedEventAttributes": {"workflowType": {"name": "flow"}, "taskQueue": {"name": "q"}}},
		{"eventId": 2, "eventType": "EVENT_TYPE_WORKFLOW_TASK_SCHEDULED", "workflowTaskScheduledEventAttributes": {}},
		{"eventId": 3, "eventType": "EVENT_TYPE_WORKFLOW_TASK_STARTED", "workflowTaskStartedEventAttributes": {}},
		{"eventId": 4, "eventType": "EVENT_TYPE_WORKFLOW_TASK_COMPLETED", "workflowTaskCompletedEventAttributes": {"startedEventId": 3}},
		{"eventId": 5, "eventType": "EVENT_TYPE_WORKFLOW_EXECUTION_COMPLETED", "workflowExecutionCompletedEventAttributes": {}}]}`
	trial.Check(replayer.ReplayWorkflowHistory(quiet, trial.Must(client.HistoryFromJSON(strings.NewReader(start), client.HistoryJSONOptions{}))))
	return outcome
}

// asFailure converts an error as a worker does before it sends one.
func asFailure(err error) error {
	return trial.Caught(func() { temporal.GetDefaultFailureConverter().ErrorToFailure(err) })
}

func runWorkflows(t trial.Trial) {
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.ExecuteActivity(ctx, accept, values.NewJob()).Get(ctx, nil)
	}))
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.ExecuteActivity(ctx, accept, values.Plain{Name: trial.Secret}).Get(ctx, nil)
	}))
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.ExecuteLocalActivity(ctx, accept, values.NewJob()).Get(ctx, nil)
	}))
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.ExecuteChildWorkflow(ctx, "idle", values.NewJob()).Get(ctx, nil)
	}))
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.SignalExternalWorkflow(ctx, "w", "r", "s", values.NewJob()).Get(ctx, nil)
	}))
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.ExecuteChildWorkflow(ctx, idle).SignalChildWorkflow(ctx, "s", values.NewJob()).Get(ctx, nil)
	}))
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.ExecuteLocalActivity(ctx, failing).Get(ctx, &values.Failure{})
	}))
	t.Got(inWorkflow(func(ctx workflow.Context) error { return workflow.NewContinueAsNewError(ctx, "idle", values.NewJob()) }))
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.NewContinueAsNewErrorWithOptions(ctx, workflow.ContinueAsNewErrorOptions{}, "idle", values.NewJob())
	}))
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.SignalExternalWorkflowWithOptions(ctx, "w", "r", "s", values.NewJob(), workflow.SignalExternalWorkflowOptions{}).Get(ctx, nil)
	}))
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.SideEffect(ctx, func(workflow.Context) any { return values.NewJob() }).Get(new(any))
	}))
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.SideEffect(ctx, func(workflow.Context) any { return 1 }).Get(new(int))
	}))
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.SideEffectWithOptions(ctx, workflow.SideEffectOptions{}, func(workflow.Context) any { return values.NewJob() }).Get(new(any))
	}))
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.MutableSideEffect(ctx, "id", func(workflow.Context) any { return values.NewJob() }, reflect.DeepEqual).Get(new(any))
	}))
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.MutableSideEffectWithOptions(ctx, "id", workflow.MutableSideEffectOptions{}, func(workflow.Context) any { return values.NewJob() }, reflect.DeepEqual).Get(new(any))
	}))
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.UpsertMemo(ctx, map[string]any{"k": values.NewJob()})
	}))
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.UpsertMemo(ctx, map[string]any{"k": structpb.NewBoolValue(true)})
	}))
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.UpsertMemoWithOptions(ctx, map[string]any{"k": values.NewJob()}, workflow.UpsertMemoOptions{})
	}))
	t.Got(asFailure(temporal.NewApplicationError("m", "t", values.NewJob())))
	t.Got(asFailure(temporal.NewApplicationError("m", "t", values.Plain{})))
	t.Got(asFailure(temporal.NewApplicationErrorWithCause("m", "t", io.EOF, values.NewJob())))
	t.Got(asFailure(temporal.NewNonRetryableApplicationError("m", "t", io.EOF, values.NewJob())))
	t.Got(asFailure(temporal.NewCanceledError(values.NewJob())))
	t.Got(asFailure(temporal.NewApplicationErrorWithOptions("m", "t", temporal.ApplicationErrorOptions{Details: []any{values.NewJob()}})))
	t.Got(replayed(func(ctx workflow.Context) error {
		ctx = workflow.WithChildOptions(ctx, workflow.ChildWorkflowOptions{Memo: map[string]any{"k": values.NewJob()}})
		return workflow.ExecuteChildWorkflow(ctx, idle).Get(ctx, nil)
	}))
	t.Got(inWorkflow(func(ctx workflow.Context) error {
		return workflow.NewNexusClient("e", "s").ExecuteOperation(ctx, "op", values.NewJob(), workflow.NexusOperationOptions{}).Get(ctx, nil)
	}))
	t.Got(inActivity(func(ctx context.Context) error {
		return trial.Caught(func() { activity.RecordHeartbeat(ctx, values.NewJob()) })
	}))
	t.Got(trial.Caught(func() {
		suite().NewTestWorkflowEnvironment().ExecuteWorkflow(func(workflow.Context, any) error { return nil }, values.NewJob())
	}))
	t.Got(trial.Caught(func() { suite().NewTestWorkflowEnvironment().SignalWorkflow("s", values.NewJob()) }))
	t.Got(trial.Caught(func() { trial.Must(suite().NewTestActivityEnvironment().ExecuteActivity(accept, values.NewJob())) }))
}

type (
	// decoded makes its error again, from the text.
	decoded struct{ Err error }
	// skipped keeps its error to itself.
	skipped struct {
		Err error `json:"-"`
	}
	nested struct{ Failures []values.Failure }
)

func (d decoded) MarshalJSON() ([]byte, error) { return json.Marshal(d.Err.Error()) }

func (d *decoded) UnmarshalJSON(text []byte) error {
	d.Err = errors.New(string(text))
	return nil
}

// passed gives a value to an activity that takes its type. Reflection makes the activity, so that only the call is reported.
func passed[T any](call func(workflow.Context) workflow.Future) error {
	env := suite().NewTestWorkflowEnvironment()
	take := reflect.MakeFunc(reflect.TypeFor[func(context.Context, T) error](), func([]reflect.Value) []reflect.Value {
		return []reflect.Value{reflect.Zero(reflect.TypeFor[error]())}
	})
	env.RegisterActivityWithOptions(take.Interface(), activity.RegisterOptions{Name: "take"})
	return executed(env, func(ctx workflow.Context) error { return call(ctx).Get(ctx, nil) })
}

func runPayloads(t trial.Trial) {
	t.Got(passed[[]byte](func(ctx workflow.Context) workflow.Future { return workflow.ExecuteActivity(ctx, "take", []byte{1}) }))
	t.Got(passed[*values.Job](func(ctx workflow.Context) workflow.Future { return workflow.ExecuteActivity(ctx, "take", nil) }))
	t.Got(passed[*values.Job](func(ctx workflow.Context) workflow.Future {
		return workflow.ExecuteActivity(ctx, "take", (*values.Job)(nil))
	}))
	t.Got(passed[*structpb.Value](func(ctx workflow.Context) workflow.Future {
		return workflow.ExecuteActivity(ctx, "take", structpb.NewBoolValue(true))
	}))
	t.Got(passed[values.Failure](func(ctx workflow.Context) workflow.Future {
		return workflow.ExecuteActivity(ctx, "take", values.Failure{Err: io.EOF})
	}))
	t.Got(passed[values.Failure](func(ctx workflow.Context) workflow.Future {
		return workflow.ExecuteActivity(ctx, "take", values.Failure{})
	}))
	t.Got(passed[*values.Failure](func(ctx workflow.Context) workflow.Future {
		return workflow.ExecuteActivity(ctx, "take", &values.Failure{Err: errors.New(trial.Secret)})
	}))
	t.Got(passed[nested](func(ctx workflow.Context) workflow.Future {
		return workflow.ExecuteActivity(ctx, "take", nested{Failures: []values.Failure{{Err: io.EOF}}})
	}))
	t.Got(passed[decoded](func(ctx workflow.Context) workflow.Future {
		return workflow.ExecuteActivity(ctx, "take", decoded{Err: io.EOF})
	}))
	t.Got(passed[skipped](func(ctx workflow.Context) workflow.Future {
		return workflow.ExecuteActivity(ctx, "take", skipped{Err: io.EOF})
	}))
	t.Got(passed[time.Time](func(ctx workflow.Context) workflow.Future { return workflow.ExecuteActivity(ctx, "take", time.Now()) }))
	t.Got(passed[map[string]any](func(ctx workflow.Context) workflow.Future {
		return workflow.ExecuteActivity(ctx, "take", map[string]any{"job": values.NewJob()})
	}))
}
