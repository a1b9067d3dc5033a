package flowgen

import (
	"math/rand/v2"
	"slices"
)

// A Set says which steps the programs of a batch are made of.
type Set struct {
	// Steps are those under test. Each program has at least one.
	Steps []Step
	// Most is how many of them one program may have.
	Most int
	// Filler holds further steps, of which a program has up to two.
	Filler []Step
}

// A Program is a function that returns the encoder's error, with the declarations that it needs.
type Program struct {
	// Steps is the chain, without the encoder.
	Steps []Step
	// Alone says that the program takes a bad value through one step, which must then act as it is declared to.
	Alone bool
	// Entry is the qualified name of the function, and Culprit the name of the field that can be bad.
	Entry, Culprit string
	Files          []File
}

// A File is a program's share of a package.
type File struct{ Package, Source string }

// Generate returns the program of that index. The first programs try each step alone.
// Their packages lie under the import path root, and no two indexes declare the same name.
func (s Set) Generate(root string, seed uint64, index int) Program {
	random := rand.New(rand.NewPCG(seed, uint64(index)))
	alone := index < len(s.Steps)
	var steps []Step
	start, encoder := badOrigins[0], encoders[0]
	if alone {
		steps = []Step{s.Steps[index]}
	} else {
		steps = s.chain(random)
		start, encoder = oneOf(random, badOrigins), oneOf(random, encoders)
		if random.IntN(5) == 0 {
			start = oneOf(random, goodOrigins)
		}
	}
	program := newWriter(root, index, random, start).program(append(slices.Clip(steps), encoder))
	program.Steps, program.Alone = steps, alone
	return program
}

// chain picks steps at random. Half of all chains have no near miss, so that long ones reach the encoder too.
func (s Set) chain(random *rand.Rand) []Step {
	nearMisses := random.IntN(2) == 0
	var steps []Step
	for range 1 + random.IntN(s.Most) {
		steps = append(steps, pick(random, s.Steps, nearMisses))
	}
	last := slices.IndexFunc(steps, Step.endsChain)
	if last >= 0 {
		steps = steps[:last+1]
	}
	if len(s.Filler) > 0 {
		for range random.IntN(3) {
			places := len(steps) + 1
			if last >= 0 {
				places--
			}
			steps = slices.Insert(steps, random.IntN(places), pick(random, s.Filler, false))
		}
	}
	return steps
}

// pick returns one of the steps. It is a near miss only if those are wanted, or if there are no others.
func pick(random *rand.Rand, steps []Step, nearMisses bool) Step {
	carriers := slices.DeleteFunc(slices.Clone(steps), func(s Step) bool { return s.NearMiss })
	if nearMisses || len(carriers) == 0 {
		return oneOf(random, steps)
	}
	return oneOf(random, carriers)
}

func oneOf[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }
