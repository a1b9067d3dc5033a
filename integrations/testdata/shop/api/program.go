package api

import (
	"bytes"
	"io"
	"log/slog"

	"example.com/shop/logging"
	"example.com/shop/model"
	"example.com/shop/outbox"
	"example.com/shop/reply"
	"example.com/shop/transport"
)

func StoredNowEncodedLater(box *outbox.Outbox, job model.Job, price model.Price) {
	box.Add(job) // finds: fails on model.Job.Done
	box.Add(price)
}

func FuncVariable(w io.Writer, job model.Job) error {
	return reply.Render(w, job) // finds: fails on model.Job.Done
}

type Receipt struct{ Cents int }

func (r Receipt) MarshalJSON() ([]byte, error) {
	var buf bytes.Buffer
	err := reply.JSON(&buf, r) // finds: fails on Receipt
	return buf.Bytes(), err
}

func StartLogs(w io.Writer) { logging.Install(w) }

func JSONLogs(job model.Job) {
	slog.Info("queued", "job", job) // finds: fails on model.Job.Done
}

func StoresOfInterfaceField(w io.Writer, target *transport.Target) error {
	return reply.JSON(w, target) // finds: fails on transport.Target.Via.(transport.tcp).OnClose
}

func InterfaceFromConstructor(w io.Writer, job model.Job) error {
	publisher := transport.NewPublisher(w)
	return publisher.Publish(job) // finds: fails on model.Job.Done
}
