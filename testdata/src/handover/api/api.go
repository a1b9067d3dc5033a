package api

import (
	"fmt"

	"handover/model"
)

var Push func(any)

func Submit(jobs []model.Job, config model.Config) {
	fmt.Println(config)
	Push(jobs) // want `encoding this fails on \[\]model.Job\[\].Done .* \[tagged\]`
	Push(jobs)
}
