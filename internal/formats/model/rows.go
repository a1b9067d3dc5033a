package model

import (
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// An entry is a function and the index of the argument that it takes.
type entry struct {
	name  string
	param int
}

// at returns an entry for each of the functions, which all take the argument at one index.
func at(param int, names ...string) []entry {
	list := make([]entry, len(names))
	for i, name := range names {
		list[i] = entry{name, param}
	}
	return list
}

// methodsOf returns the entries as methods of each of the types.
func methodsOf(entries []entry, owners ...string) []entry {
	list := make([]entry, 0, len(entries)*len(owners))
	for _, owner := range owners {
		for _, e := range entries {
			list = append(list, entry{owner + "." + e.name, e.param})
		}
	}
	return list
}

// rows returns a row for each function of the package that hands an argument whole to the codec.
func rows(pkg string, id codec.ID, entries ...entry) []Row {
	list := make([]Row, len(entries))
	for i, e := range entries {
		list[i] = Row{Package: pkg, Name: e.name, Param: e.param, Codec: id}
	}
	return list
}

// withOptions marks rows whose functions end in a list of options.
func withOptions(list []Row) []Row {
	for i := range list {
		list[i].Options = true
	}
	return list
}

// inMode sets the mode in which the rows hand their argument over.
func inMode(mode codec.Mode, list []Row) []Row {
	for i := range list {
		list[i].Mode = mode
	}
	return list
}

// eachElement marks rows whose argument is a list or map of values that are encoded one by one.
func eachElement(list []Row) []Row {
	for i := range list {
		list[i].Part = Elements
	}
	return list
}

// typeArgument marks rows whose index is that of a type argument.
func typeArgument(list []Row) []Row {
	for i := range list {
		list[i].Part = TypeArgument
	}
	return list
}

// resultOf marks rows whose argument is a func, of which the result of that number is encoded.
func resultOf(n int, list []Row) []Row {
	for i := range list {
		list[i].Part, list[i].Steps = Within, []value.Step{{Kind: value.Returned, N: n}}
	}
	return list
}

// since marks rows that hold for the releases which declare a name, and before those that hold for the others.
func since(name string, list []Row) []Row {
	for i := range list {
		list[i].Since = name
	}
	return list
}

func before(name string, list []Row) []Row {
	for i := range list {
		list[i].Before = name
	}
	return list
}

// needing marks rows that hold only where a switch selects that format.
func needing(format string, list []Row) []Row {
	for i := range list {
		list[i].Needs = format
	}
	return list
}

// silencing returns a switch for each name in the package whose use puts the rows of those packages out of force.
func silencing(silenced []string, pkg string, names ...string) []Switch {
	list := make([]Switch, len(names))
	for i, name := range names {
		list[i] = Switch{Package: pkg, Name: name, Silences: silenced}
	}
	return list
}

// silencers is silencing for the package's own rows.
func silencers(pkg string, names ...string) []Switch { return silencing([]string{pkg}, pkg, names...) }
