// Package lists fills, cuts and reads slices, arrays, maps and channels.
package lists

import (
	"container/heap"
	"container/list"
	"context"
	"encoding/json"
	"iter"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"constructs/kinds"
)

func Slices(n int) {
	all := []any{kinds.Job{}, 1}
	json.Marshal(all[:0])
	json.Marshal(all[1:])
	json.Marshal(all[:1])
	json.Marshal(all[:n])
	json.Marshal(all[n : n+1]) // reported
	json.Marshal(append(all))  // reported
	array := [2]any{kinds.Job{}, 1}
	json.Marshal(array[:0])
	json.Marshal(array[:1])
	json.Marshal(array[:n])
	json.Marshal(array[:2]) // reported
	json.Marshal(make([]kinds.Job, 0, n))
	json.Marshal(make([]kinds.Job, n))    // reported
	json.Marshal(make([]kinds.Job, 2, n)) // reported
	json.Marshal(make([]any, 2)[:2])
}

func EitherArray(flag bool, given *[2]any) {
	a, b := [2]any{1, 2}, [2]any{kinds.Job{}}
	chosen := &a
	if flag {
		chosen = &b
	}
	json.Marshal(chosen[:]) // reported
	json.Marshal(given[:])
}

func Appended(names []string, more []any) ([]string, []any, []any) {
	made := []any{1}
	return append(names, "x"), append(made, more...), append(more, made...)
}

func Grown[S ~[]E, E any](s S, e E) S { return append(s, e) }

func AppendedInMigration(more []string) {
	json.Marshal(append([]string{"a"}, more...))
	json.Marshal(append([]string(nil), more...))
}

func pairs(args ...any) {
	for i := 1; i < len(args); i += 2 {
		json.Marshal(args[i])
	}
}

func pairsButFirst(args ...any) {
	for i := 1; i < len(args); i++ {
		if i != 0 {
			json.Marshal(args[i])
		}
	}
}

func lastOf(args ...any) { json.Marshal(args[len(args)-1]) }

func lastOfTyped(args ...kinds.Envelope) { json.Marshal(args[len(args)-1].Body) }

func butFirstTyped(args []kinds.Envelope) {
	for i, arg := range args {
		if i > 0 {
			json.Marshal(arg.Body)
		}
	}
}

func chosenIndex(args []any, flag bool) {
	i := 0
	if flag {
		i = 1
	}
	if v := args[i]; i == 0 {
		json.Marshal(v)
	}
}

func nested(rows ...[]any) { json.Marshal(rows[0][1]) }

func entryOf(rows ...map[string]any) { json.Marshal(rows[0]["job"]) }

func Arguments() {
	pairs(kinds.Job{}, 1)
	pairsButFirst(kinds.Job{}, 1)
	lastOf(kinds.Job{}, 1)
	lastOf(1, kinds.Job{})                         // reported
	lastOfTyped(kinds.Envelope{Body: kinds.Job{}}) // reported
	nested([]any{1, kinds.Job{}})                  // reported
	entryOf(map[string]any{"job": kinds.Job{}})    // reported
}

func clean(v any) any { return strings.TrimSpace(os.Getenv("V")) }

func Rewritten(out []any, n int) {
	all := []any{kinds.Job{}}
	for i := range all {
		all[i] = clean(all[i])
	}
	json.Marshal(all)

	from, to := []any{kinds.Job{}}, make([]any, n)
	for i := range from {
		to[i] = from[i]
	}
	json.Marshal(to) // reported

	swapped := []any{kinds.Job{}, 1}
	first := 0
	swapped[first] = swapped[first]
	json.Marshal(swapped) // reported
	strings.Split("a", "")[n] = "b"
}

func Entries(key string, n int) {
	m := map[string]any{"": kinds.Job{}, "plain": 1}
	json.Marshal(m["plain"])
	json.Marshal(m[key])
	delete(m, "")
	json.Marshal(m)

	typed := map[string]kinds.Envelope{"job": {Body: kinds.Job{}}}
	json.Marshal(typed[key])                                             // reported
	json.Marshal(typed[key+"!"].Body)                                    // reported
	json.Marshal(map[string]kinds.Envelope{"": {Body: kinds.Job{}}}[""]) // reported
}

func CopyOf(from map[string]any, typed map[string]kinds.Envelope) map[string]any {
	to := map[string]any{}
	for key := range from {
		to[key] = from[key]
	}
	for key := range typed {
		json.Marshal(typed[key].Body)
		json.Marshal(from[key])
	}
	return to
}

func Changed(from map[string]any) {
	from["job"] = kinds.Job{}
	for key, v := range from {
		if key != "job" {
			json.Marshal(v)
		}
	}
	own := map[string]any{"job": kinds.Job{}, "plain": 1}
	for key := range own {
		json.Marshal(own[key]) // reported
	}
}

func Received(queue chan map[string]any, tables chan chan any, v any) {
	(<-queue)["v"] = v
	<-tables <- v
	go close(queue)
}

func Joined(more []any, seq iter.Seq[any], byName map[string]any) {
	json.Marshal(slices.Concat(more, []any{kinds.Job{}}))                  // reported
	json.Marshal(slices.Collect(maps.Values(map[int]any{1: kinds.Job{}}))) // reported
	json.Marshal(slices.Collect(seq))
	json.Marshal(slices.Collect(sequenceOf([]any{1}, more)))
	json.Marshal(slices.Concat([]string{"a"}, os.Args))
}

func sequenceOf(skipped, all []any) iter.Seq[any] { return slices.Values(all) }

func JoinedOfAny[S ~[]E, E any](a, b S) S { return slices.Concat(a, b) }

func KeptOfAny[S ~[]E, E any](all S, drop func(E) bool) S { return slices.DeleteFunc(all, drop) }

func with(join func(...[]any) []any, a []any) { json.Marshal(join(a, a)) }

func filtering(filter func([]any, func(any) bool) []any, a []any) { filter(a, isJob) }

func Passed() {
	with(slices.Concat[[]any], []any{1})
	filtering(slices.DeleteFunc[[]any], []any{1})
}

func isJob(v any) bool { _, is := v.(kinds.Job); return is }

func Filtered(drop func(any) bool) {
	json.Marshal(slices.DeleteFunc([]any{kinds.Job{}, 1}, isJob))
	json.Marshal(slices.DeleteFunc([]any{kinds.Job{}, 1}, drop))
	json.Marshal(slices.DeleteFunc([]any{kinds.Job{}, 1}, func(v any) bool { return v == nil })) // reported
	json.Marshal(slices.DeleteFunc([]any{kinds.Job{}, 1}, func(v any) bool { return kinds.Busy() }))
	json.Marshal(slices.DeleteFunc([]kinds.Envelope{{Body: kinds.Job{}}}, func(kinds.Envelope) bool { return kinds.Busy() })) // reported
}

func Kept(key string, other any, flag bool) {
	var m sync.Map
	m.Store("job", kinds.Job{})
	m.Store("plain", 1)
	plain, _ := m.Load("plain")
	json.Marshal(plain)
	some, _ := m.Load(strings.ToLower(key))
	json.Marshal(some)
	if flag {
		other = "job"
	}
	either, _ := m.Load(other)
	json.Marshal(either)
	m.Delete(strings.ToLower(key))
	m.Range(func(_, v any) bool { json.Marshal(v); return true }) // reported
}

func Dropped() {
	var m sync.Map
	m.Store("job", kinds.Job{})
	m.Delete("job")
	job, _ := m.Load("job")
	json.Marshal(job)

	var latest atomic.Value
	latest.Store(kinds.Job{})
	json.Marshal(latest.Load()) // reported
}

type Registry struct {
	latest atomic.Value
	byName sync.Map
	log    []any
}

func (r *Registry) Note(flag bool) {
	var scratch sync.Map
	r.log = append(r.log, kinds.Job{}) // reported
	scratch.Store("n", 1)
}

func (r *Registry) Dump() { json.Marshal(r.log) }

func Linked() {
	queue := list.New()
	queue.PushBack(kinds.Job{})
	json.Marshal(queue.Front().Value) // reported
}

type pile []any

func (p pile) Len() int         { return len(p) }
func (pile) Less(i, j int) bool { return i < j }
func (pile) Swap(i, j int)      {}
func (p *pile) Push(v any)      { json.Marshal(v) }
func (p *pile) Pop() any        { return nil }

func Piled() { heap.Push(&pile{}, kinds.Job{}) } // reported

type key struct{}

func get(from func(any) any) { json.Marshal(from(key{})) }

func put(with func(context.Context, any, any) context.Context, ctx context.Context, v any) {
	with(ctx, key{}, v)
}

func Contexts(ctx context.Context) {
	get(ctx.Value)
	put(context.WithValue, ctx, 1)
}

type row struct {
	name string
	load func() any
}

func Tables() {
	rows := []row{{"job", func() any { return kinds.Job{} }}, {"plain", func() any { return 1 }}}
	json.Marshal(rows[1].load())
	for _, r := range []kinds.Plain{{"a"}, {"b"}} {
		json.Marshal([]any{r})
	}
	for _, r := range []*row{{"a", nil}, {"b", nil}} {
		json.Marshal([]any{r.name})
	}
}

func Strip(all []*kinds.Config, copies []kinds.Config, byName map[string]kinds.Config) {
	for _, c := range all {
		c.Hooks = nil
	}
	for i := range copies {
		copies[i].Hooks = nil
	}
	json.Marshal(all)
	json.Marshal(copies)
}

func StripEither(a, b []kinds.Config, flag bool) []kinds.Config {
	for i := range a {
		a[i].Hooks = nil
	}
	if flag {
		a = b
	}
	return a
}

func Complex() any { return map[complex128]any{1i: 2i} }
