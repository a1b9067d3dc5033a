package signup

import "cases/layered/twoqueues/queue"

type Step struct{ Do func() }

func RunStep(job queue.Job) error {
	job.Payload.(Step).Do()
	return nil
}

type Welcome struct{ To string }

type Service struct {
	Count          int
	inline, remote *queue.Queue
}

func New(inline, remote *queue.Queue) *Service { return &Service{inline: inline, remote: remote} }

func (s *Service) Register(handle string) {
	s.inline.Enqueue(Step{Do: func() { s.Count++ }})
	s.remote.Enqueue(Welcome{To: handle}, queue.Retries(3))
}
