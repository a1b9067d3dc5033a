// Package releases makes the calls whose outcome depends on the release of a library. Two modules run it, with different releases.
package releases

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"

	"github.com/alicebob/miniredis/v2"
	"github.com/hashicorp/go-msgpack/codec"
	"github.com/redis/go-redis/v9"
	"google.golang.org/protobuf/types/known/structpb"
	"k8s.io/klog/v2"
	"k8s.io/klog/v2/textlogger"
	yaml2 "sigs.k8s.io/yaml/goyaml.v2"
	yaml3 "sigs.k8s.io/yaml/goyaml.v3"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

// Run calls each library.
func Run(t trial.Trial) {
	runStructpb(t)
	runRedis(t)
	runMsgpack(t)
	runKlog(t)
	runYAML(t)
	runJSONExperiment(t)
	runDecoded(t)
}

func runStructpb(t trial.Trial) {
	t.Got(trial.Second(structpb.NewValue(int8(1))))
	t.Got(trial.Second(structpb.NewValue(int16(1))))
	t.Got(trial.Second(structpb.NewValue(int32(1))))
	t.Got(trial.Second(structpb.NewValue(uint8(1))))
	t.Got(trial.Second(structpb.NewValue(byte(1))))
	t.Got(trial.Second(structpb.NewValue(uint16(1))))
	t.Got(trial.Second(structpb.NewValue(uint32(1))))
	t.Got(trial.Second(structpb.NewValue(json.Number("1"))))
	t.Got(trial.Second(structpb.NewValue([]byte{1})))
	t.Got(trial.Second(structpb.NewStruct(map[string]any{"a": []any{int16(1)}})))
	t.Got(trial.Second(structpb.NewList([]any{uint8(1)})))
}

type hash map[string]string

func runRedis(t trial.Trial) {
	server := trial.Must(miniredis.Run())
	defer server.Close()
	c, ctx := redis.NewClient(&redis.Options{Addr: server.Addr()}), context.Background()
	defer c.Close()
	t.Got(c.HSet(ctx, "h", map[string]any{"f": 1}).Err())
	t.Got(c.HSet(ctx, "h", map[string]string{"f": "a"}).Err())
	t.Got(c.HSet(ctx, "h", map[string]int{"f": 1}).Err())
	t.Got(c.HSet(ctx, "h", hash{"f": "a"}).Err())
	t.Got(c.HSet(ctx, "h", &map[string]string{"f": "a"}).Err())
	t.Got(c.HSet(ctx, "h", "f", map[string]string{"f": "a"}).Err())
	t.Got(c.HSet(ctx, "h", "f", []string{"a"}).Err())
	t.Got(c.MSet(ctx, map[string]int{"k": 1}).Err())
	t.Got(c.XAdd(ctx, &redis.XAddArgs{Stream: "x", Values: map[string]int{"f": 1}}).Err())
}

type rule struct{ Match func() string }

func runMsgpack(t trial.Trial) {
	var out bytes.Buffer
	encoder := codec.NewEncoder(&out, new(codec.MsgpackHandle))
	t.Got(cmp.Or(encoder.Encode(rule{func() string { return trial.Secret }}), trial.Kept(out.String())))
}

func runKlog(t trial.Trial) {
	defer klog.CaptureState().Restore()
	out := new(values.Log)
	klog.LogToStderr(false)
	klog.SetOutput(out)
	t.Got(out.After(func() { klog.InfoS(trial.Secret, "k", values.NewJob()) }))
	text := textlogger.NewLogger(textlogger.NewConfig(textlogger.Output(out)))
	t.Got(out.After(func() { text.Info(trial.Secret, "k", values.NewJob()) }))
	t.Got(out.After(func() { klog.Background().Info(trial.Secret, "k", values.NewJob()) }))
}

// level has nothing to fill but by its method.
type level struct{ name string }

func (l *level) UnmarshalYAML(node *yaml3.Node) error {
	l.name = node.Value
	return nil
}

// runYAML calls what are copies of go-yaml in one release, and aliases in another.
func runYAML(t trial.Trial) {
	t.Got(trial.Caught(func() { trial.Must(yaml2.Marshal(values.NewJob())) }))
	t.Got(trial.Caught(func() { trial.Must(yaml2.Marshal(values.Plain{Name: trial.Secret})) }))
	t.Got(trial.Caught(func() { trial.Must(yaml3.Marshal(values.NewJob())) }))
	t.Got(trial.Caught(func() { trial.Must(yaml3.Marshal(values.Plain{Name: trial.Secret})) }))
	t.Got(trial.Caught(func() { trial.Check(yaml3.NewEncoder(new(bytes.Buffer)).Encode(values.NewJob())) }))
	t.Got(trial.Caught(func() { trial.Check(yaml2.Unmarshal([]byte("name: a"), values.Plain{})) }))
	t.Got(trial.Caught(func() { trial.Check(yaml2.Unmarshal([]byte("name: a"), &values.Plain{})) }))
	t.Got(trial.Caught(func() { trial.Check(yaml3.Unmarshal([]byte("name: a"), values.Plain{})) }))
	t.Got(trial.Caught(func() { trial.Check(yaml3.Unmarshal([]byte("name: a"), &values.Plain{})) }))
	t.Got(yaml3.Unmarshal([]byte("a"), new(level)))
}
