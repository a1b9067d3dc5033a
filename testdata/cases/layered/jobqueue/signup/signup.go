package signup

import (
	"time"

	"cases/layered/jobqueue/queue"
)

type Welcome struct {
	To     string
	OnSent func()
}

type Service struct {
	jobs    *queue.Queue
	greeted int
}

func New(jobs *queue.Queue) *Service { return &Service{jobs: jobs} }

func (s *Service) Register(handle string) {
	mail := Welcome{To: handle, OnSent: func() { s.greeted++ }}
	s.jobs.Enqueue("welcome", mail, queue.Retries(3), queue.After(time.Minute))
}
