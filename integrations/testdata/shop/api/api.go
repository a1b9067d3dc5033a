// Package api is two packages away from the encoder.
package api

import (
	"io"

	"example.com/shop/model"
	"example.com/shop/reply"
	"example.com/shop/store"
)

func Wrappers(w io.Writer, job model.Job, cart *model.Cart, price model.Price) {
	_ = reply.JSON(w, job)  // finds: fails on model.Job.Done
	_ = reply.JSON(w, cart) // finds: loses model.Cart.Mu
	_ = reply.JSON(w, price)
}

func Envelope(w io.Writer, job model.Job) error {
	return reply.OK(w, job) // finds: fails on model.Job.Done
}

func Generic(w io.Writer, jobs []model.Job) error {
	return reply.All(w, jobs) // finds: fails on []model.Job[].Done
}

func MethodOfIndirectImport(w io.Writer, job model.Job) error {
	return reply.Dial(w).Send(job) // finds: fails on model.Job.Done
}

func Guard(w io.Writer, write func(io.Writer) error, job model.Job) {
	_ = reply.Any(w, write)
	_ = reply.Any(w, job) // finds: fails on model.Job.Done
}

func Result(w io.Writer, run func()) error {
	return reply.JSON(w, model.NewHook(run)) // finds: fails on model.hook.Run
}

func DeclaredSink(s store.Store, job model.Job) error {
	return s.Put("job", job) // finds: loses model.Job.Done
}

func IgnoredField(w io.Writer, session model.Session) error {
	return reply.JSON(w, session)
}
