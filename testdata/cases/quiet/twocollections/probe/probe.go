package probe

import (
	"errors"

	"cases/quiet/twocollections/series"
)

type Timing struct{ Millis int }

func (*Timing) Kind() string { return "timing" }

type Outage struct{ Err error }

func (*Outage) Kind() string { return "outage" }

var timings, outages = series.Open("timings"), series.Open("outages")

func Once() {
	timings.Add(&Timing{4711})
	outages.Add(&Outage{errors.New("no route")})
}
