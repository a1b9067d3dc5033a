package model

import (
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// temporal checks a handler's signature where it is registered, and the values where they are passed.
// A local activity gets its arguments as they are, and a Future or channel need not hold a payload.
func temporal() Library {
	const (
		sdk      = "go.temporal.io/sdk/"
		activity = sdk + "activity"
		client   = sdk + "client"
		internal = sdk + "internal" // declares what the other packages have aliases of
		errors   = sdk + "temporal"
		worker   = sdk + "worker"
		workflow = sdk + "workflow"
	)
	all := []string{activity, client, errors, internal, worker, workflow}
	payloads := func(pkg string, entries ...entry) []Row { return rows(pkg, codec.Temporal, entries...) }
	activities := at(0, "RegisterActivity", "RegisterActivityWithOptions")
	workflows := at(0, "RegisterWorkflow", "RegisterWorkflowWithOptions")
	return Library{
		Modelled: all,
		Rows: slices.Concat(
			eachElement(slices.Concat(
				payloads(workflow, at(2, "ExecuteActivity", "ExecuteChildWorkflow", "NewContinueAsNewError")...),
				payloads(workflow, entry{"NewContinueAsNewErrorWithOptions", 3}),
				payloads(activity, entry{"RecordHeartbeat", 1}),
				payloads(client, entry{"Client.ExecuteWorkflow", 3}, entry{"Client.SignalWithStartWorkflow", 6},
					entry{"Client.QueryWorkflow", 4}, entry{"Client.RecordActivityHeartbeat", 2},
					entry{"Client.RecordActivityHeartbeatByID", 5}, entry{"Client.NewWithStartWorkflowOperation", 2}, entry{"Client.ExecuteActivity", 3}),
				payloads(internal, at(0, "UpdateWorkflowOptions.Args", "QueryWorkflowWithOptionsRequest.Args", "ScheduleWorkflowAction.Args")...),
				payloads(internal, at(1, "TestWorkflowEnvironment.ExecuteWorkflow", "TestActivityEnvironment.ExecuteActivity")...),
			)),
			inMode(codec.TemporalNote, eachElement(slices.Concat(
				payloads(workflow, at(1, "UpsertMemo", "UpsertMemoWithOptions")...),
				payloads(client, entry{"Client.TerminateWorkflow", 4}),
				payloads(internal, methodsOf(at(0, "Memo"), "StartWorkflowOptions", "ScheduleOptions", "ScheduleWorkflowAction", "ChildWorkflowOptions")...),
				payloads(errors, entry{"NewApplicationError", 2}, entry{"NewApplicationErrorWithCause", 3},
					entry{"NewNonRetryableApplicationError", 3}, entry{"NewCanceledError", 0}),
				payloads(internal, entry{"ApplicationErrorOptions.Details", 0}),
			))),
			resultOf(0, payloads(workflow, entry{"SideEffect", 1}, entry{"SideEffectWithOptions", 2},
				entry{"MutableSideEffect", 2}, entry{"MutableSideEffectWithOptions", 3})),
			payloads(workflow, at(4, "SignalExternalWorkflow", "SignalExternalWorkflowWithOptions")...),
			payloads(workflow, entry{"NexusClient.ExecuteOperation", 2}),
			payloads(client, entry{"Client.SignalWorkflow", 4}, entry{"Client.SignalWithStartWorkflow", 3},
				entry{"Client.CompleteActivity", 2}, entry{"Client.CompleteActivityByID", 5}, entry{"Client.CompleteActivityByActivityID", 4}),
			payloads(internal, entry{"ChildWorkflowFuture.SignalChildWorkflow", 2}, entry{"TestWorkflowEnvironment.SignalWorkflow", 1}),
			inMode(codec.TemporalHandler, slices.Concat(
				payloads(worker, methodsOf(activities, "ActivityRegistry")...),
				payloads(worker, methodsOf(workflows, "WorkflowRegistry")...),
				payloads(internal, methodsOf(activities, "TestWorkflowEnvironment", "TestActivityEnvironment")...),
				payloads(internal, methodsOf(workflows, "TestWorkflowEnvironment")...),
				payloads(workflow, at(2, "SetQueryHandler", "SetQueryHandlerWithOptions", "SetUpdateHandler", "SetUpdateHandlerWithOptions")...),
			)),
			inMode(codec.TemporalResult, slices.Concat(
				payloads(workflow, entry{"ExecuteLocalActivity", 1}),
				payloads(internal, entry{"TestWorkflowEnvironment.ExecuteWorkflow", 0}),
			)),
		),
		Switches: slices.Concat(
			[]Switch{{Package: internal, Name: "ClientOptions.DataConverter", Silences: all,
				Stock: []string{sdk + "converter.GetDefaultDataConverter", sdk + "converter.NewCodecDataConverter"}}},
			silencing(all, internal, "TestWorkflowEnvironment.SetDataConverter", "TestActivityEnvironment.SetDataConverter"),
			silencing(all, workflow, "WithDataConverter"),
			silencing(all, sdk+"converter", "NewCompositeDataConverter"),
		),
	}
}
