package screen

import (
	"encoding/gob"

	"cases/reported/gobpeerfixed/art"
	"cases/reported/gobpeerfixed/proto"
)

func init() { gob.Register(&art.Pixmap{}) }

type Screen struct{ Shown []byte }

func (s *Screen) Show(f *proto.Frame, _ *proto.Done) error {
	s.Shown = f.Picture.Dots()
	return nil
}
