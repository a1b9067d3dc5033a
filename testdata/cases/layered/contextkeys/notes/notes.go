package notes

import (
	"context"

	"cases/layered/contextkeys/audit"
	"cases/layered/contextkeys/notify"
)

type Service struct{ trail *audit.Recorder }

func NewService(trail *audit.Recorder) *Service { return &Service{trail: trail} }

func (s *Service) Delete(ctx context.Context, id string) error {
	if err := notify.FromContext(ctx).Send("deleted " + id); err != nil {
		return err
	}
	return s.trail.Record(ctx, "delete "+id)
}
