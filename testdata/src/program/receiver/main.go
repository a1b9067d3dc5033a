package main

import (
	"encoding/gob"
	"os"
)

type Shape interface{ Area() int }

type Square struct{ Side int }

func (s Square) Area() int { return s.Side * s.Side }

type Tracer interface{ Trace() }

type Sound interface{ Volume() int }

type Beep struct{ Level int }

func (b Beep) Volume() int { return b.Level }

type Frame struct {
	Shape Shape
	Sound Sound
	Extra any
	Trace Tracer
}

func main() {
	gob.Register(Beep{})
	var frame Frame
	gob.NewDecoder(os.Stdin).Decode(&frame) // want `^gob.Decoder.Decode fails on Frame.Shape [^;]*; call gob.Register in this program too`
	println(frame.Shape.Area(), frame.Sound.Volume())
}
