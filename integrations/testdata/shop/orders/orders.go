// Package orders publishes an event, and does not know who gets it.
package orders

import "example.com/shop/bus"

type Placed struct {
	ID     int
	Cancel func()
}

type Service struct{ events *bus.Bus }

func NewService(events *bus.Bus) *Service { return &Service{events: events} }

func (s *Service) Place(id int) { s.events.Publish(Placed{ID: id}) }
