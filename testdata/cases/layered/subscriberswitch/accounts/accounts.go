package accounts

import (
	"cases/layered/subscriberswitch/bus"
	"cases/layered/subscriberswitch/journal"
)

type Closed struct{ Account string }

type Service struct{ events *bus.Bus }

func NewService(events *bus.Bus) *Service { return &Service{events: events} }

func (s *Service) Close(account string) error {
	if err := s.events.Publish(Closed{Account: account}); err != nil {
		return err
	}
	done := make(chan struct{})
	if err := s.events.Publish(journal.Flush{Done: done}); err != nil {
		return err
	}
	<-done
	return nil
}
