package checks

type Missing struct{ Field string }

func (m Missing) Error() string { return m.Field + " is missing" }

func Check(name string) (problems []error) {
	if name == "" {
		problems = append(problems, Missing{"name"})
	}
	return problems
}
