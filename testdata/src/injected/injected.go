package injected

import "injected/shelf"

type Job struct{ Done chan int }

type Service struct {
	Shelf shelf.Shelf
	Cache shelf.Cache
}

func (s *Service) keep(v any) error { return s.Shelf.Keep("key", v) }

func (s *Service) Run(err error) {
	s.Shelf.Keep("job", Job{}) // want `fails on Job.Done`
	s.keep(Job{})              // want `fails on Job.Done`
	s.Shelf.Keep("failure", err)
	s.Cache.Put(Job{})
}

func wire() {
	service := &Service{Shelf: shelf.New(), Cache: shelf.InMemory()}
	service.Run(nil)
}
