package seats

import "cases/layered/errordetails/apperr"

type Hold struct {
	Seat    string
	Release func()
}

type Service struct{ holds map[string]*Hold }

func NewService(taken ...string) *Service {
	s := &Service{holds: map[string]*Hold{}}
	for _, seat := range taken {
		s.hold(seat)
	}
	return s
}

func (s *Service) hold(seat string) {
	s.holds[seat] = &Hold{Seat: seat, Release: func() { delete(s.holds, seat) }}
}

func (s *Service) Reserve(seat string) error {
	if hold, ok := s.holds[seat]; ok {
		return apperr.New("seat_taken").With("seat", seat).With("hold", hold)
	}
	s.hold(seat)
	return nil
}
