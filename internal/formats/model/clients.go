package model

import (
	"slices"

	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// The libraries in this file are clients of queues, caches and other services. They keep a value for later, or pick its
// encoder by a setting. Their other functions are inferred.

// nats judges an EncodedConn where the name of one encoder is in view.
func nats() Library {
	const pkg = "github.com/nats-io/nats.go"
	const json, gob = pkg + ".JSON_ENCODER", pkg + ".GOB_ENCODER"
	sends := methodsOf([]entry{{"Publish", 1}, {"PublishRequest", 2}, {"Request", 1}, {"RequestWithContext", 2}}, "EncodedConn")
	return Library{
		Rows: append(needing(json, rows(pkg, codec.JSON, sends...)), needing(gob, rows(pkg, codec.Gob, sends...))...),
		Switches: append(silencing([]string{json, gob}, pkg, "RegisterEncoder", "DEFAULT_ENCODER"),
			Switch{Package: pkg, Name: "JSON_ENCODER", Selects: json, Silences: []string{gob}},
			Switch{Package: pkg, Name: "GOB_ENCODER", Selects: gob, Silences: []string{json}}),
	}
}

// watermill judges its buses where their marshaler for JSON is in view.
func watermill() Library {
	const pkg = "github.com/ThreeDotsLabs/watermill/components/cqrs"
	const json = pkg + ".JSONMarshaler"
	return Library{
		Rows: needing(json, rows(pkg, codec.JSON, at(1, "EventBus.Publish", "CommandBus.Send", "CommandBus.SendWithModifiedMessage")...)),
		Switches: append(silencing([]string{json}, pkg, "ProtoMarshaler", "ProtobufMarshaler"),
			Switch{Package: pkg, Name: "JSONMarshaler", Selects: json}),
	}
}

// cloudEvents has a table of encoders, from which the content type picks one.
func cloudEvents() Library {
	return Library{Rows: rows("github.com/cloudevents/sdk-go/v2/event", codec.Negotiated, entry{"Event.SetData", 1})}
}

// redisCache is inferred only where the cache is made in view, since it keeps its encoder in a field.
func redisCache() Library {
	const pkg = "github.com/go-redis/cache/v9"
	itemValue := []value.Step{value.Pointee, {Kind: value.Field, N: 2}}
	resultOfDo := []value.Step{value.Pointee, {Kind: value.Field, N: 4}, {Kind: value.Returned}}
	return Library{
		Rows: []Row{
			{Package: pkg, Name: "Cache.Set", Part: Within, Steps: itemValue, Codec: codec.Msgpack},
			{Package: pkg, Name: "Cache.Once", Part: Within, Steps: resultOfDo, Codec: codec.Msgpack},
		},
		Switches: silencers(pkg, "Options.Marshal"),
	}
}

func searchClients() Library {
	const meilisearch = "github.com/meilisearch/meilisearch-go"
	documents := methodsOf(at(1, "AddDocuments", "AddDocumentsInBatches", "UpdateDocuments", "UpdateDocumentsInBatches"), "DocumentManager")
	return Library{
		Rows: slices.Concat(
			rows("github.com/elastic/go-elasticsearch/v7/esutil", codec.JSONBody, entry{"NewJSONReader", 0}),
			rows("github.com/opensearch-project/opensearch-go/v2/opensearchutil", codec.JSONBody, entry{"NewJSONReader", 0}),
			// The methods got a context when their twins went.
			before("DocumentManager.AddDocumentsWithContext", rows(meilisearch, codec.JSONBody, documents...)),
		),
		Switches: silencers(meilisearch, "WithCustomJsonMarshaler"),
	}
}

func sentry() Library {
	const pkg = "github.com/getsentry/sentry-go"
	return Library{Rows: append(
		rows(pkg, codec.JSON, at(1, "Scope.SetContext", "Scope.SetExtra")...),
		rows(pkg, codec.JSON, at(0, "Scope.SetContexts", "Scope.SetExtras", "Breadcrumb.Data")...)...)}
}

func segmentAnalytics() Library {
	return Library{Rows: rows("github.com/segmentio/analytics-go/v3", codec.JSON, at(0, "Track.Properties", "Page.Properties", "Identify.Traits", "Group.Traits")...)}
}
