package sink

import "github.com/serialvet/serialvet/internal/codec"

// Libraries returns all the built-in sinks.
func Libraries() []Library {
	return append(Encoders(), Frameworks()...)
}

// Encoders returns the entry points of the encoders and decoders themselves.
func Encoders() []Library {
	return []Library{
		standardEncoders(),
		yamlEncoders(),
		jsonDropIns(),
		tomlEncoders(),
		bsonEncoders(),
		msgpackEncoder(),
		cborEncoder(),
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

// inMode sets the mode in which the rows hand their argument over.
func inMode(mode codec.Mode, list []Row) []Row {
	for i := range list {
		list[i].Mode = mode
	}
	return list
}

// silencers returns a switch for each name in the package whose use puts the package's rows out of force.
func silencers(pkg string, names ...string) []Switch {
	list := make([]Switch, len(names))
	for i, name := range names {
		list[i] = Switch{Package: pkg, Name: name, Silences: []string{pkg}}
	}
	return list
}
