// Package temporal calls Temporal's client, and runs workflows and activities in its test suite.
package temporal

import (
	"context"
	"errors"
	"log/slog"
	"net"

	"go.temporal.io/api/serviceerror"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"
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
	c := trial.Must(client.NewLazyClient(client.Options{HostPort: listener.Addr().String(), Logger: quiet}))
	defer c.Close()
	ctx, start, token := context.Background(), client.StartWorkflowOptions{TaskQueue: "q"}, []byte("t")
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
}
