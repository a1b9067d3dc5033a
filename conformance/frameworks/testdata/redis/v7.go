package redis

import (
	"time"

	"github.com/go-redis/redis/v7"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

func runV7(t trial.Trial, address string) {
	c := redis.NewClient(&redis.Options{Addr: address})
	defer c.Close()
	t.Got(c.Set("k", nil, 0).Err())
	t.Got(c.Set("k", "a", 0).Err())
	t.Got(c.Set("k", []byte{1}, 0).Err())
	t.Got(c.Set("k", uint8(1), 0).Err())
	t.Got(c.Set("k", uintptr(1), 0).Err())
	t.Got(c.Set("k", 1.5, 0).Err())
	t.Got(c.Set("k", time.Now(), 0).Err())
	t.Got(c.Set("k", time.Second, 0).Err())
	t.Got(c.Set("k", new("a"), 0).Err())
	t.Got(c.Set("k", status("a"), 0).Err())
	t.Got(c.Set("k", values.Plain{Name: trial.Secret}, 0).Err())
	t.Got(c.Set("k", []string{"a"}, 0).Err())
	t.Got(c.Set("k", binary{}, 0).Err())
	t.Got(c.Set("k", onPointer{}, 0).Err())
	t.Got(c.Set("k", &onPointer{}, 0).Err())
	t.Got(c.MSet([]string{"k", "a"}).Err())
	t.Got(c.MSet([]any{"k", 1}).Err())
	t.Got(c.MSet(map[string]any{"k": 1}).Err())
	t.Got(c.MSet(map[string]any{"k": []int{1}}).Err())
	t.Got(c.MSet(map[string]string{"k": "a"}).Err())
	t.Got(c.MSet("k", []string{"a"}).Err())
	t.Got(c.ZAdd("z", &redis.Z{Member: status("a")}).Err())
	t.Got(c.ZAdd("z", &redis.Z{Member: "a"}).Err())
	t.Got(c.XAdd(&redis.XAddArgs{Stream: "x", Values: map[string]any{"f": []int{1}}}).Err())
	t.Got(c.XAdd(&redis.XAddArgs{Stream: "x", Values: map[string]any{"f": 1}}).Err())
	t.Got(redis.NewScript(script).Run(c, nil, []int{1}).Err())
	t.Got(redis.NewScript(script).Eval(c, nil, []int{1}).Err())
	t.Got(redis.NewScript(script).EvalSha(c, nil, []int{1}).Err())
	t.Got(trial.Second(c.Pipelined(func(p redis.Pipeliner) error { return p.Do("set", "k", []int{1}).Err() })))
	t.Got(redis.UniversalClient(c).Do("set", "k", []int{1}).Err())
}
