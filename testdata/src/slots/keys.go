package slots

import (
	"context"
	"encoding/json"
)

type Ticket struct{ Done chan int }

type label string

func withTicket(ctx context.Context) context.Context {
	return context.WithValue(ctx, label("request > ticket for new user/a.b"), Ticket{}) // want `fails on Ticket.Done`
}

func showTicket(ctx context.Context) { json.Marshal(ctx.Value(label("request > ticket for new user/a.b"))) }

type Choice struct{ Words []string }

type Topic struct{ Details map[string]any }

type question struct {
	topic Topic
	reply chan Choice
}

type screen struct{ open *question }

func (s screen) answer(words []string) any {
	s.open.reply <- Choice{Words: words}
	return words
}

func sendsThroughValueReceiver() {
	s := screen{open: &question{reply: make(chan Choice, 1)}}
	json.Marshal(s.answer(nil))
}
