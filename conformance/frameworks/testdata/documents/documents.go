// Package documents calls structpb and Kubernetes' unstructured objects.
package documents

import (
	"encoding/json"
	"errors"
	"time"

	"google.golang.org/protobuf/types/known/structpb"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type (
	status string
	object map[string]any
)

// Run calls each sink.
func Run(t trial.Trial) {
	runStructpb(t)
	runUnstructured(t)
}

func runStructpb(t trial.Trial) {
	t.Got(trial.Second(structpb.NewValue(nil)))
	t.Got(trial.Second(structpb.NewValue(true)))
	t.Got(trial.Second(structpb.NewValue("a")))
	t.Got(trial.Second(structpb.NewValue(1)))
	t.Got(trial.Second(structpb.NewValue(int8(1))))
	t.Got(trial.Second(structpb.NewValue(int32(1))))
	t.Got(trial.Second(structpb.NewValue(int64(1))))
	t.Got(trial.Second(structpb.NewValue(uint64(1))))
	t.Got(trial.Second(structpb.NewValue(uintptr(1))))
	t.Got(trial.Second(structpb.NewValue(float32(1))))
	t.Got(trial.Second(structpb.NewValue(1.5)))
	t.Got(trial.Second(structpb.NewValue(1i)))
	t.Got(trial.Second(structpb.NewValue(json.Number("1"))))
	t.Got(trial.Second(structpb.NewValue([]byte{1})))
	t.Got(trial.Second(structpb.NewValue(status("a"))))
	t.Got(trial.Second(structpb.NewValue(new("a"))))
	t.Got(trial.Second(structpb.NewValue(time.Second)))
	t.Got(trial.Second(structpb.NewValue(values.Plain{Name: trial.Secret})))
	t.Got(trial.Second(structpb.NewValue(errors.New(trial.Secret))))
	t.Got(trial.Second(structpb.NewValue([]string{"a"})))
	t.Got(trial.Second(structpb.NewValue([]any{"a", nil})))
	t.Got(trial.Second(structpb.NewValue([]any{[]int{1}})))
	t.Got(trial.Second(structpb.NewValue([]map[string]any{})))
	t.Got(trial.Second(structpb.NewValue(map[string]string{})))
	t.Got(trial.Second(structpb.NewValue(object{})))
	t.Got(trial.Second(structpb.NewValue(map[string]any{"a": map[string]any{"b": 1.5}})))
	t.Got(trial.Second(structpb.NewStruct(map[string]any{"a": []string{"b"}})))
	t.Got(trial.Second(structpb.NewStruct(object{"a": 1})))
	t.Got(trial.Second(structpb.NewList([]any{status("a")})))
	t.Got(trial.Second(structpb.NewList([]any{1})))
}

func runUnstructured(t trial.Trial) {
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(nil) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(true) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue("a") }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(1) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(int8(1)) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(int32(1)) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(int64(1)) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(uint64(1)) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(uintptr(1)) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(float32(1)) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(1.5) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(1i) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(json.Number("1")) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue([]byte{1}) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(status("a")) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(new("a")) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(time.Second) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(values.Plain{Name: trial.Secret}) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(errors.New(trial.Secret)) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue([]string{"a"}) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue([]any{"a", nil}) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue([]any{[]int{1}}) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue([]map[string]any{}) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(map[string]string{}) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(object{}) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSONValue(map[string]any{"a": map[string]any{"b": 1.5}}) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSON(map[string]any{"n": 1}) }))
	t.Got(trial.Caught(func() { runtime.DeepCopyJSON(object{"n": int64(1)}) }))
	t.Got(trial.Caught(func() { _ = unstructured.SetNestedField(object{}, 1, "n") }))
	t.Got(trial.Caught(func() { _ = unstructured.SetNestedSlice(object{}, []any{1}, "n") }))
	t.Got(trial.Caught(func() { _ = unstructured.SetNestedMap(object{}, map[string]any{"n": 1}, "n") }))
	t.Got(trial.Caught(func() { _ = unstructured.SetNestedField(object{}, int64(1), "n") }))
	t.Got(trial.Caught(func() { _ = unstructured.SetNestedSlice(object{}, []any{int64(1)}, "n") }))
	t.Got(trial.Caught(func() { _ = unstructured.SetNestedMap(object{}, map[string]any{"n": int64(1)}, "n") }))
	t.Got(trial.Caught(func() { _ = unstructured.SetNestedStringSlice(object{}, []string{"a"}, "n") }))
	t.Got(trial.Caught(func() { _ = unstructured.SetNestedStringMap(object{}, map[string]string{"a": "b"}, "n") }))
}
