package screen

import "cases/reported/gobpeer/proto"

type Screen struct{ Shown []byte }

func (s *Screen) Show(f *proto.Frame, _ *proto.Done) error {
	s.Shown = f.Picture.Dots()
	return nil
}
