package handlers

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"

	mark3labs "github.com/mark3labs/mcp-go/mcp"
	mark3server "github.com/mark3labs/mcp-go/server"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

// called sets a server up, calls its tool, and returns the error or ErrLost.
func called(params *mcp.CallToolParams, register func(*mcp.Server, *mcp.Tool)) error {
	server := mcp.NewServer(&mcp.Implementation{Name: "server"}, nil)
	if err := trial.Caught(func() { register(server, &mcp.Tool{Name: params.Name}) }); err != nil {
		return err
	}
	near, far := mcp.NewInMemoryTransports()
	defer trial.Must(server.Connect(ctx, far, nil)).Close()
	session := trial.Must(mcp.NewClient(&mcp.Implementation{Name: "client"}, nil).Connect(ctx, near, nil))
	defer session.Close()
	result, err := session.CallTool(ctx, params)
	if err != nil {
		return err
	}
	return trial.Kept(string(trial.Must(json.Marshal(result))))
}

func jobTool(context.Context, *mcp.CallToolRequest, any) (*mcp.CallToolResult, values.Job, error) {
	return nil, values.NewJob(), nil
}

func boxedJobTool(context.Context, *mcp.CallToolRequest, any) (*mcp.CallToolResult, any, error) {
	return nil, values.NewJob(), nil
}

func plainTool(context.Context, *mcp.CallToolRequest, any) (*mcp.CallToolResult, values.Plain, error) {
	return nil, values.Plain{Name: trial.Secret}, nil
}

func takes[In any](context.Context, *mcp.CallToolRequest, In) (*mcp.CallToolResult, values.Plain, error) {
	return nil, values.Plain{Name: trial.Secret}, nil
}

type numbered struct{ Names map[int]string }

func numberedTool(context.Context, *mcp.CallToolRequest, any) (*mcp.CallToolResult, numbered, error) {
	return nil, numbered{}, nil
}

func runOfficialMCP(t trial.Trial) {
	params := &mcp.CallToolParams{Name: "tool"}
	t.Got(called(params, func(s *mcp.Server, tool *mcp.Tool) { mcp.AddTool(s, tool, jobTool) }))
	t.Got(called(params, func(s *mcp.Server, tool *mcp.Tool) { mcp.AddTool(s, tool, boxedJobTool) }))
	t.Got(called(params, func(s *mcp.Server, tool *mcp.Tool) { mcp.AddTool(s, tool, plainTool) }))
	t.Got(called(params, func(s *mcp.Server, tool *mcp.Tool) { mcp.AddTool(s, tool, takes[values.Job]) }))
	t.Got(called(params, func(s *mcp.Server, tool *mcp.Tool) {
		mcp.AddTool(s, tool, takes[struct {
			Done chan int `json:"-"`
		}])
	}))
	t.Got(called(params, func(s *mcp.Server, tool *mcp.Tool) { mcp.AddTool(s, tool, numberedTool) }))
	t.Got(called(&mcp.CallToolParams{Name: "tool", Arguments: values.NewJob()}, func(s *mcp.Server, tool *mcp.Tool) { mcp.AddTool(s, tool, plainTool) }))
	t.Got(called(params, func(s *mcp.Server, tool *mcp.Tool) {
		mcp.AddTool(s, tool, func(context.Context, *mcp.CallToolRequest, any) (*mcp.CallToolResult, any, error) {
			return &mcp.CallToolResult{StructuredContent: values.NewJob()}, nil, nil
		})
	}))
}

// served returns the outcome of the message in which a server sends a tool's result.
func served(result *mark3labs.CallToolResult) error {
	server := mark3server.NewMCPServer("server", "1")
	server.AddTool(mark3labs.NewTool("tool"), func(context.Context, mark3labs.CallToolRequest) (*mark3labs.CallToolResult, error) {
		return result, nil
	})
	const request = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"tool"}}`
	sent, err := json.Marshal(server.HandleMessage(ctx, []byte(request)))
	if bytes.Contains(sent, []byte("unsupported type")) {
		return errors.New(string(sent))
	}
	return cmp.Or(err, trial.Kept(string(sent)))
}

func runMark3labsMCP(t trial.Trial) {
	t.Got(served(mark3labs.NewToolResultStructured(values.NewJob(), "")))
	t.Got(served(mark3labs.NewToolResultStructured(values.Plain{Name: trial.Secret}, "")))
	t.Got(served(mark3labs.NewToolResultStructuredOnly(values.NewJob())))
	t.Got(served(&mark3labs.CallToolResult{StructuredContent: values.NewJob()}))
	t.Got(trial.Second(mark3labs.NewToolResultJSON(values.NewJob())))
}
