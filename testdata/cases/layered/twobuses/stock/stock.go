package stock

import (
	"errors"

	"cases/layered/twobuses/bus"
)

type Requested struct {
	Item  string
	Reply chan bool
}

type Reserved struct{ Item string }

func Approve(event any) error {
	if r, ok := event.(Requested); ok {
		r.Reply <- true
	}
	return nil
}

type Service struct{ local, outward *bus.Bus }

func NewService(local, outward *bus.Bus) *Service { return &Service{local: local, outward: outward} }

func (s *Service) Reserve(item string) error {
	reply := make(chan bool, 1)
	if err := s.local.Publish(Requested{Item: item, Reply: reply}); err != nil {
		return err
	}
	if !<-reply {
		return errors.New("out of stock")
	}
	return s.outward.Publish(Reserved{Item: item})
}
