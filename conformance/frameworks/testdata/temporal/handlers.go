package temporal

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/testsuite"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type (
	badActivities  struct{}
	goodActivities struct{ Client *http.Client }
	environment    = *testsuite.TestWorkflowEnvironment
)

func (*badActivities) Fetch(context.Context) (values.Job, error) { return values.NewJob(), nil }

func (*goodActivities) Fetch(context.Context) (*structpb.Value, error) {
	return structpb.NewBoolValue(true), nil
}

func (a *goodActivities) Use(client *http.Client) error {
	a.Client = client
	return nil
}

func failingFlow(workflow.Context) (values.Failure, error) { return values.Failure{Err: io.EOF}, nil }

func takeFailure(workflow.Context, values.Failure) error { return nil }

// activityRun registers an activity and decodes its result.
func activityRun(name string, result any, register func(environment)) error {
	env := suite().NewTestWorkflowEnvironment()
	register(env)
	return executed(env, func(ctx workflow.Context) error { return workflow.ExecuteActivity(ctx, name).Get(ctx, result) })
}

// activityAlone is like activityRun for failing, without a workflow.
func activityAlone(register func(*testsuite.TestActivityEnvironment)) error {
	env := suite().NewTestActivityEnvironment()
	register(env)
	return trial.Must(env.ExecuteActivity("failing")).Get(&values.Failure{})
}

// flowRun registers failingFlow and decodes its result.
func flowRun(register func(environment)) error {
	env := suite().NewTestWorkflowEnvironment()
	register(env)
	if !env.IsWorkflowCompleted() {
		env.ExecuteWorkflow("failingFlow")
	}
	return env.GetWorkflowResult(&values.Failure{})
}

func queried(set func(workflow.Context) error) error {
	env := suite().NewTestWorkflowEnvironment()
	trial.Check(executed(env, set))
	return trial.Second(env.QueryWorkflow("q"))
}

func updated(set func(workflow.Context) error) (rejected error) {
	env := suite().NewTestWorkflowEnvironment()
	note := func(err error) { rejected = err }
	callbacks := &testsuite.TestUpdateCallback{OnAccept: func() {}, OnReject: note, OnComplete: func(_ any, err error) { note(err) }}
	env.RegisterDelayedCallback(func() { env.UpdateWorkflow("u", "id", callbacks, values.Failure{Err: io.EOF}) }, time.Minute)
	trial.Check(executed(env, func(ctx workflow.Context) error { return errors.Join(set(ctx), idle(ctx)) }))
	return rejected
}

func runHandlers(t trial.Trial) {
	t.Got(trial.Caught(func() { suite().NewTestWorkflowEnvironment().RegisterWorkflow(idle) }))
	t.Got(activityRun("Fetch", nil, func(e environment) { e.RegisterActivity(&badActivities{}) }))
	t.Got(activityRun("Fetch", nil, func(e environment) { e.RegisterActivity(&goodActivities{Client: http.DefaultClient}) }))
	t.Got(activityRun("failing", &values.Failure{}, func(e environment) { e.RegisterActivity(failing) }))
	t.Got(activityRun("failing", &values.Failure{}, func(e environment) { e.RegisterActivityWithOptions(failing, activity.RegisterOptions{}) }))
	t.Got(activityRun("failing", &values.Failure{}, func(e environment) { worker.ActivityRegistry(e).RegisterActivity(failing) }))
	t.Got(activityRun("failing", &values.Failure{}, func(e environment) {
		worker.ActivityRegistry(e).RegisterActivityWithOptions(failing, activity.RegisterOptions{})
	}))
	t.Got(activityAlone(func(e *testsuite.TestActivityEnvironment) { e.RegisterActivity(failing) }))
	t.Got(activityAlone(func(e *testsuite.TestActivityEnvironment) {
		e.RegisterActivityWithOptions(failing, activity.RegisterOptions{})
	}))
	t.Got(flowRun(func(e environment) { e.ExecuteWorkflow(failingFlow) }))
	t.Got(flowRun(func(e environment) { e.RegisterWorkflow(failingFlow) }))
	t.Got(flowRun(func(e environment) { e.RegisterWorkflowWithOptions(failingFlow, workflow.RegisterOptions{}) }))
	t.Got(flowRun(func(e environment) { worker.WorkflowRegistry(e).RegisterWorkflow(failingFlow) }))
	t.Got(flowRun(func(e environment) {
		worker.WorkflowRegistry(e).RegisterWorkflowWithOptions(failingFlow, workflow.RegisterOptions{})
	}))
	t.Got(queried(func(ctx workflow.Context) error {
		return workflow.SetQueryHandler(ctx, "q", func() (values.Job, error) { return values.NewJob(), nil })
	}))
	t.Got(queried(func(ctx workflow.Context) error {
		return workflow.SetQueryHandler(ctx, "q", func() (int, error) { return 1, nil })
	}))
	t.Got(queried(func(ctx workflow.Context) error {
		return workflow.SetQueryHandlerWithOptions(ctx, "q", func() (values.Job, error) { return values.NewJob(), nil }, workflow.QueryHandlerOptions{})
	}))
	t.Got(updated(func(ctx workflow.Context) error { return workflow.SetUpdateHandler(ctx, "u", takeFailure) }))
	t.Got(updated(func(ctx workflow.Context) error {
		return workflow.SetUpdateHandlerWithOptions(ctx, "u", takeFailure, workflow.UpdateHandlerOptions{})
	}))
}
