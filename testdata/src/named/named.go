// Package named opens collections by name. A goroutine of each trims it, which mixes none with another.
package named

import (
	"encoding/json"

	"named/series"
)

type Job struct{ Done chan int }

var shown, kept = series.Open("shown"), series.Open("kept")

func Record() {
	shown.Add(Job{}) // want `fails on Job.Done`
	kept.Add(Job{})
}

func Show() ([]byte, error) { return json.Marshal(series.Open("shown").All()) }
