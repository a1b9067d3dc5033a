// Package temporal calls Temporal's client, and runs workflows and activities in its test suite.
package temporal

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/serviceerror"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/converter"
	sdklog "go.temporal.io/sdk/log"
	"go.temporal.io/sdk/testsuite"
	"google.golang.org/grpc"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

// Run calls each sink.
func Run(t trial.Trial) {
	runClient(t)
	runWorkflows(t)
	runPayloads(t)
	runHandlers(t)
}

var quiet = sdklog.NewStructuredLogger(slog.New(slog.DiscardHandler))

func suite() *testsuite.WorkflowTestSuite {
	s := new(testsuite.WorkflowTestSuite)
	s.SetLogger(quiet)
	return s
}

// service only greets a client.
type service struct {
	workflowservice.UnimplementedWorkflowServiceServer
}

func (service) GetSystemInfo(context.Context, *workflowservice.GetSystemInfoRequest) (*workflowservice.GetSystemInfoResponse, error) {
	return new(workflowservice.GetSystemInfoResponse), nil
}

// sent returns the error of a call, unless that reached the server.
func sent(err error) error {
	if _, reached := errors.AsType[*serviceerror.Unimplemented](err); reached {
		return nil
	}
	return err
}

func runClient(t trial.Trial) {
	listener := trial.Must(net.Listen("tcp", "127.0.0.1:0"))
	server := grpc.NewServer()
	workflowservice.RegisterWorkflowServiceServer(server, service{})
	go server.Serve(listener)
	defer server.Stop()
	compressing := converter.NewCodecDataConverter(converter.GetDefaultDataConverter(), converter.NewZlibCodec(converter.ZlibCodecOptions{}))
	c := trial.Must(client.NewLazyClient(client.Options{HostPort: listener.Addr().String(), Logger: quiet, DataConverter: compressing}))
	defer c.Close()
	ctx, start, token := context.Background(), client.StartWorkflowOptions{TaskQueue: "q"}, []byte("t")
	reuse := client.StartWorkflowOptions{ID: "w", TaskQueue: "q", WorkflowIDConflictPolicy: enums.WORKFLOW_ID_CONFLICT_POLICY_USE_EXISTING}
	const accepted = client.WorkflowUpdateStageAccepted
	t.Got(sent(trial.Second(c.ExecuteWorkflow(ctx, start, "flow", 1, values.NewJob()))))
	t.Got(sent(trial.Second(c.ExecuteWorkflow(ctx, start, idle))))
	t.Got(sent(trial.Second(c.SignalWithStartWorkflow(ctx, "w", "s", values.NewJob(), start, "flow"))))
	t.Got(sent(trial.Second(c.SignalWithStartWorkflow(ctx, "w", "s", 1, start, "flow", values.NewJob()))))
	t.Got(sent(trial.Second(c.QueryWorkflow(ctx, "w", "r", "q", values.NewJob()))))
	t.Got(sent(c.SignalWorkflow(ctx, "w", "r", "s", values.NewJob())))
	t.Got(sent(c.SignalWorkflow(ctx, "w", "r", "s", nil)))
	t.Got(sent(c.CompleteActivity(ctx, token, values.NewJob(), nil)))
	t.Got(sent(c.CompleteActivityByID(ctx, "n", "w", "r", "a", values.NewJob(), nil)))
	t.Got(sent(c.RecordActivityHeartbeat(ctx, token, values.NewJob())))
	t.Got(sent(c.RecordActivityHeartbeatByID(ctx, "n", "w", "r", "a", values.NewJob())))
	t.Got(sent(c.CompleteActivityByActivityID(ctx, "n", "a", "r", values.NewJob(), nil)))
	t.Got(sent(c.TerminateWorkflow(ctx, "w", "r", "why", values.NewJob())))
	t.Got(sent(trial.Second(c.ExecuteActivity(ctx, client.StartActivityOptions{ID: "a", TaskQueue: "q", StartToCloseTimeout: time.Minute}, "act", values.NewJob()))))
	t.Got(sent(trial.Second(c.ExecuteWorkflow(ctx, client.StartWorkflowOptions{TaskQueue: "q", Memo: map[string]any{"k": values.NewJob()}}, "flow"))))
	t.Got(sent(trial.Second(c.QueryWorkflowWithOptions(ctx, &client.QueryWorkflowWithOptionsRequest{WorkflowID: "w", Args: []any{values.NewJob()}}))))
	t.Got(sent(trial.Second(c.UpdateWorkflow(ctx, client.UpdateWorkflowOptions{WaitForStage: accepted, Args: []any{values.NewJob()}}))))
	t.Got(sent(trial.Second(c.UpdateWithStartWorkflow(ctx, client.UpdateWithStartWorkflowOptions{
		StartWorkflowOperation: c.NewWithStartWorkflowOperation(reuse, "flow", values.NewJob()),
		UpdateOptions:          client.UpdateWorkflowOptions{UpdateName: "u", WaitForStage: accepted},
	}))))
	t.Got(sent(trial.Second(c.ScheduleClient().Create(ctx, client.ScheduleOptions{ID: "s", Action: &client.ScheduleWorkflowAction{Workflow: "flow", TaskQueue: "q", Args: []any{values.NewJob()}}}))))
	t.Got(sent(trial.Second(c.ScheduleClient().Create(ctx, client.ScheduleOptions{ID: "s", Action: &client.ScheduleWorkflowAction{Workflow: "flow", TaskQueue: "q", Memo: map[string]any{"k": values.NewJob()}}}))))
	t.Got(sent(trial.Second(c.ScheduleClient().Create(ctx, client.ScheduleOptions{ID: "s", Memo: map[string]any{"k": values.NewJob()}, Action: &client.ScheduleWorkflowAction{Workflow: "flow", TaskQueue: "q"}}))))
}
