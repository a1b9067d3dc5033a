// cheekybits/model#2: the errors of a validation are written as nothing.
//
// Fault: Errs
// Prints: [{}]
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
)

type Errs map[string][]error

type Check func(value any) error

type Model map[string][]Check

func Required(value any) error {
	if value == nil {
		return errors.New("is required")
	}
	return nil
}

func (m Model) Do(data map[string]any) Errs {
	errs := Errs{}
	for key, checks := range m {
		for _, check := range checks {
			if err := check(data[key]); err != nil {
				errs[key] = append(errs[key], err)
			}
		}
	}
	return errs
}

func main() {
	fmt.Println(json.NewEncoder(os.Stdout).Encode(Model{"name": {Required}}.Do(nil)))
}
