package sink

import "github.com/serialvet/serialvet/internal/codec"

// Libraries returns all the built-in sinks.
func Libraries() []Library {
	return []Library{
		standardEncoders(),
	}
}

// An entry is a function and the index of the argument that it takes.
type entry struct {
	name  string
	param int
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
