package model

import (
	"slices"

	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// The libraries in this file call a handler and encode what it returns.

func huma() Library {
	const pkg = "github.com/danielgtaylor/huma/v2"
	const copies = pkg + ".DefaultConfig"
	handlers := func() []Row {
		return resultOf(0, rows(pkg, codec.Huma, at(2, "Register", "Get", "Post", "Put", "Patch", "Delete")...))
	}
	return Library{
		Rows: append(handlers(), needing(copies, inMode(codec.HumaCopied, handlers()))...),
		Switches: slices.Concat(
			silencing([]string{pkg, copies}, pkg, "Config.Formats", "DefaultFormats"),
			silencing([]string{copies}, pkg, "Config.CreateHooks", "Config.Transformers"),
			[]Switch{{Package: pkg, Name: "DefaultConfig", Selects: copies}},
		),
	}
}

func lambda() Library {
	const pkg = "github.com/aws/aws-lambda-go/lambda"
	return Library{
		Modelled: []string{pkg},
		Rows: rows(pkg, codec.Lambda,
			append(at(0, "Start", "StartWithOptions", "StartHandlerFunc", "NewHandler", "NewHandlerWithOptions"), entry{"StartWithContext", 1})...),
	}
}

// kitServer hands each response to the server's own encoder, of which the stock ones are inferred.
func kitServer() Library {
	return Library{Rows: []Row{
		{Package: "github.com/go-kit/kit/transport/http", Name: "NewServer", Part: Relayed, Steps: []value.Step{{Kind: value.Returned}}, To: 2},
	}}
}

// mcp lists two SDKs of the Model Context Protocol. Their messages reach JSON through tables of methods.
func mcp() Library {
	const official, mark3labs = "github.com/modelcontextprotocol/go-sdk/mcp", "github.com/mark3labs/mcp-go/mcp"
	// A tool's schemas are inferred from its types, unless the program gives its own.
	const input, output = official + ".Tool.InputSchema", official + ".Tool.OutputSchema"
	return Library{
		Switches: slices.Concat(
			[]Switch{{Package: official, Name: "AddTool", Selects: input}, {Package: official, Name: "AddTool", Selects: output}},
			silencing([]string{input}, official, "Tool.InputSchema"),
			silencing([]string{output}, official, "Tool.OutputSchema"),
		),
		Rows: slices.Concat(
			needing(input, typeArgument(rows(official, codec.JSONSchema, entry{"AddTool", 0}))),
			needing(output, inMode(codec.SchemaKeys, typeArgument(rows(official, codec.JSONSchema, entry{"AddTool", 1})))),
			resultOf(1, rows(official, codec.JSON, entry{"AddTool", 2})),
			rows(official, codec.JSON, at(0, "CallToolResult.StructuredContent", "CallToolParams.Arguments")...),
			rows(mark3labs, codec.JSON, at(0, "CallToolResult.StructuredContent", "NewToolResultStructured")...),
		),
	}
}
