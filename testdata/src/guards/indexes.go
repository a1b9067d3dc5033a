package guards

import (
	"encoding/json"
	"fmt"
)

func separated(items ...any) {
	for i := range items {
		json.Marshal(items[i])
		if i > 0 {
			fmt.Println(",")
		}
	}
}

func afterTheFirst(items ...any) {
	for i, item := range items {
		if i > 0 {
			json.Marshal(item)
		}
	}
}

func firstIsTheName(items ...any) {
	for i, item := range items {
		if i == 0 {
			fmt.Println(item)
			continue
		}
		json.Marshal(item)
	}
}

func firstInItsOwnBranch(items ...any) {
	for i, item := range items {
		if i == 0 {
			json.Marshal(item)
			continue
		}
		fmt.Println(item)
	}
}

func backwards(items ...any) {
	for i := 1; i >= 0; i-- {
		json.Marshal(items[i])
	}
}

func testsOfTheIndex() {
	separated(Job{}) // want `fails on Job.Done`
	afterTheFirst(Job{}, 1)
	afterTheFirst(1, Job{}) // want `fails on Job.Done`
	firstIsTheName(Job{}, 1)
	firstInItsOwnBranch(1, Job{})
	firstInItsOwnBranch(Job{}, 1) // want `fails on Job.Done`
	backwards(Job{}, 1)           // want `fails on Job.Done`
}

func handler(verbose bool) func(asJSON bool) {
	return func(asJSON bool) {
		if asJSON {
			json.Marshal(Job{}) // want `fails on Job.Done`
		}
	}
}

type dumper interface{ dump(asJSON bool) }

type jobDumper struct{}

func (jobDumper) dump(asJSON bool) {
	if asJSON {
		json.Marshal(Job{}) // want `fails on Job.Done`
	}
}

func argumentsOfOtherCalls(d dumper) {
	handler(false)(true)
	jobDumper{}.dump(false)
	d.dump(true)
}
