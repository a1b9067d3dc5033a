package uploads

import "cases/layered/memorywired/store"

type Upload struct {
	Name   string
	Chunks chan []byte
}

type Service struct{ active store.Store }

func NewService(active store.Store) *Service { return &Service{active: active} }

func (s *Service) Begin(name string) error {
	return s.active.Put(name, &Upload{Name: name, Chunks: make(chan []byte)})
}
