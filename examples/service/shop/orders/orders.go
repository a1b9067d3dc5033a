// Package orders is the shop's logic. It imports no encoder.
package orders

import (
	"log/slog"

	"example.com/model"
)

type Cache interface {
	Set(key string, value any) error
}

// A Queue is supplied by the platform that runs the shop, and sends JSON.
type Queue interface {
	Push(topic string, payload any) error
}

type Service struct {
	cache Cache
	log   *slog.Logger
}

func New(cache Cache, log *slog.Logger) *Service { return &Service{cache: cache, log: log} }

func (s *Service) Place(id int) (model.Order, error) {
	s.log.Info("placing", "attempt", model.Attempt{Number: 1})
	quote := model.Quote{Cents: 250}
	return model.Order{ID: id, Cents: quote.Cents}, s.cache.Set("quote", quote)
}

func Remind(queue Queue, id int) error {
	return queue.Push("reminders", model.Reminder{OrderID: id})
}
