package forms

import (
	"fmt"

	"cases/layered/faultfields/fault"
)

type Rule struct {
	Input string
	Check func(string) bool
}

type Validator struct{ rules []Rule }

func NewValidator() *Validator {
	return &Validator{rules: []Rule{{Input: "zip", Check: func(s string) bool { return len(s) == 5 }}}}
}

func (v *Validator) validate(form map[string]string) error {
	for _, rule := range v.rules {
		if !rule.Check(form[rule.Input]) {
			return fault.Invalid.With("rule", rule)
		}
	}
	return nil
}

func (v *Validator) Submit(form map[string]string) error {
	if err := v.validate(form); err != nil {
		return fmt.Errorf("submit: %w", err)
	}
	return nil
}
