package model

import (
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// documents lists what takes only the types of a decoded JSON document.
// The setters of Kubernetes' unstructured objects are inferred from the copies that they make.
func documents() Library {
	const (
		structpb = "google.golang.org/protobuf/types/known/structpb"
		// The package itself declared nothing new in 1.35, but its messages' table of methods did.
		newIn135 = "Value.ProtoReflect.ProtoMethods.Equal"
	)
	makers := at(0, "NewValue", "NewStruct", "NewList")
	return Library{
		Modelled: []string{structpb},
		Rows: slices.Concat(
			since(newIn135, rows(structpb, codec.Structpb, makers...)),
			before(newIn135, inMode(codec.StructpbBefore135, rows(structpb, codec.Structpb, makers...))),
			rows("k8s.io/apimachinery/pkg/runtime", codec.Unstructured, at(0, "DeepCopyJSON", "DeepCopyJSONValue")...),
		),
	}
}
