package seats

import "cases/layered/errorhandled/apperr"

type Recovery struct{ Reload func() }

type Service struct{ plan map[string]bool }

func NewService() *Service { return new(Service) }

func (s *Service) checkPlan() *apperr.Error {
	if s.plan != nil {
		return nil
	}
	reload := func() { s.plan = map[string]bool{"12C": true} }
	return apperr.New("stale_plan").With("recovery", Recovery{Reload: reload})
}

func (s *Service) Reserve(seat string) error {
	if stale := s.checkPlan(); stale != nil {
		stale.Details["recovery"].(Recovery).Reload()
	}
	if !s.plan[seat] {
		return apperr.New("no_such_seat").With("seat", seat)
	}
	return nil
}
