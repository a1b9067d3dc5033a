package orders

import (
	"context"

	"cases/layered/eventbus/bus"
)

const TopicPlaced = "order.placed"

type Placed struct {
	ID     string
	Cancel func() error
}

type Service struct{ events *bus.Bus }

func NewService(events *bus.Bus) *Service { return &Service{events: events} }

func (s *Service) Place(ctx context.Context, id string) error {
	return s.events.Publish(ctx, TopicPlaced, Placed{ID: id, Cancel: func() error { return nil }})
}
