// Package testrounds says how much the tests that generate programs and values should generate.
//
// They run a few rounds with one seed, unless "go run ./internal/testall -many" asks for many.
package testrounds

import (
	"os"
	"strconv"
)

// Variable names the environment variable that asks for many rounds. It holds their seed.
const Variable = "SERIALVET_MANY"

// UsualSeed is the seed of the few rounds, and of CI.
const UsualSeed = 1

// Count returns one of the two counts.
func Count(few, many int) int {
	if os.Getenv(Variable) == "" {
		return few
	}
	return many
}

// Seed returns the seed to generate from. It panics if the variable holds no number.
func Seed() uint64 {
	text := os.Getenv(Variable)
	if text == "" {
		return UsualSeed
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		panic(Variable + " must hold a seed: " + err.Error())
	}
	return seed
}
