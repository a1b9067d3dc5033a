package later

import (
	"encoding/json"
	"io"

	"later/lib"
)

type Job struct{ Done chan int }

func stored(s *lib.State, q *lib.Queue, err error) {
	s.Set("job", Job{}) // want `^lib.State.Set fails on Job.Done .*; later.stored puts it in lib.State.values, which lib.State.Flush encodes`
	s.Note("job", Job{})
	s.Flush(io.Discard)
	q.Push("job", Job{}) // want `fails on Job.Done`
	q.Push("failed", err)
	lib.Add(Job{}) // want `fails on Job.Done`
}

func eitherEncoder() { lib.Respond(map[string]int{"a": 1}).JSON() }

type batch struct{ items []any }

func (b *batch) flush() ([]byte, error) { return json.Marshal(b.items) }

func (b *batch) fill() {
	b.items = append(b.items, Job{}) // want `^batch.flush fails on .*Job\).Done`
	b.items = append(b.items, "fine")
	b.flush()
}

type slot struct{ value any }

func (s *slot) write() ([]byte, error) { return json.Marshal(s.value) }

func (s *slot) undone() {
	s.value = Job{}
	s.value = "fine"
}

type ordered struct{ entries map[string]any }

func (o *ordered) set(key string, v any)        { o.entries[key] = v }
func (o *ordered) MarshalJSON() ([]byte, error) { return json.Marshal(o.entries) }

func containerThatCouldBeEncoded(o *ordered) { o.set("job", Job{}) }

type outbox struct{ queue chan any }

func newOutbox() *outbox {
	o := &outbox{make(chan any)}
	go func() {
		for v := range o.queue {
			json.Marshal(v)
		}
	}()
	return o
}

func (o *outbox) post(v any) { o.queue <- v }

func workerStartedByConstructor() {
	newOutbox().post(Job{}) // want `fails on Job.Done`
}

func undoneByTheNextCall(s *lib.State, q *lib.Queue) {
	s.Set("a", Job{})
	s.Set("b", Job{})
	s.Set("c", Job{}) // want `fails on Job.Done`
	s.Set("a", "fine")
	s.Delete("b")
	q.Push("job", Job{}) // want `fails on Job.Done`
	q.Push("job", "fine")
}

func neverFlushed() {
	kept, sent := lib.New(), lib.New()
	kept.Set("job", Job{})
	sent.Set("early", Job{}) // want `fails on Job.Done`
	sent.Flush(io.Discard)
	sent.Set("late", Job{})
}

func containerThatIsEncoded() {
	o := &ordered{map[string]any{}}
	o.set("job", Job{}) // want `fails on Job.Done .*via json.Marshal → ordered.MarshalJSON`
	json.Marshal(o)
}

type service struct{ saved, scratch *lib.State }

func (s *service) twoPurposes() {
	s.saved.Set("job", Job{}) // want `fails on Job.Done`
	s.scratch.Set("job", Job{})
}

func (s *service) stop() { s.saved.Flush(io.Discard) }
