package summary

import (
	"cmp"
	"maps"
	"slices"
)

// A Note is one small thing that a package tells its importers: of one of its objects, or of the program as a whole.
// Whoever declares a Topic says what the other fields mean.
type Note struct {
	Topic   Topic  `json:"t"`
	Subject string `json:"s,omitempty"`
	Detail  string `json:"d,omitempty"`
	// Function is where it shows.
	Function string `json:"f,omitempty"`
}

// A Topic is a kind of Note. A rule declares its own, under its name.
type Topic string

// The topics that pass on to every importer. Any other stays within one module.
const (
	JSONOnV2         Topic = "json-on-v2"        // encoding/json is built on encoding/json/v2
	Registered       Topic = "registered"        // Subject is the RegistryKey of a type that is registered with gob
	RegisteredWith   Topic = "registered-with"   // Subject is the MethodsKey of such a type
	RegistersUnknown Topic = "registers-unknown" // a type that is not known is registered too
)

func (t Topic) crossesModules() bool {
	return slices.Contains([]Topic{JSONOnV2, Registered, RegisteredWith, RegistersUnknown}, t)
}

// The flow's own topics.
const (
	JSONLogs    Topic = "json-logs"   // a logger of the family Subject is made that writes JSON; of a function, it installs or returns one
	TextLogs    Topic = "text-logs"   // the same for one that does not
	Reformatted Topic = "reformatted" // some function changes the format of a logger of the family Subject that it has not made
	Replaced    Topic = "replaced"    // a hook replaces what the library Subject is given under the key Detail
	Silenced    Topic = "silenced"    // the program changes what the library or variable Subject does
	Encoding    Topic = "encoding"    // a dependency's method of the name Subject encodes an argument
)

// Notes is a set of notes. Of two that differ only in their Function, it keeps one.
type Notes struct {
	bySubject map[[2]string][]Note
	topics    map[Topic]bool
}

// Add puts notes into the set.
func (n *Notes) Add(notes ...Note) {
	for _, note := range notes {
		if n.topics == nil {
			n.bySubject, n.topics = map[[2]string][]Note{}, map[Topic]bool{}
		}
		key := [2]string{string(note.Topic), note.Subject}
		list := n.bySubject[key]
		i, found := slices.BinarySearchFunc(list, note, func(a, b Note) int { return cmp.Compare(a.Detail, b.Detail) })
		if found {
			list[i].Function = min(list[i].Function, note.Function) // so that the order of the imports does not matter
		} else {
			n.bySubject[key], n.topics[note.Topic] = slices.Insert(list, i, note), true
		}
	}
}

// About returns the notes on one subject, in the order of their details.
func (n *Notes) About(topic Topic, subject string) []Note {
	return n.bySubject[[2]string{string(topic), subject}]
}

// Has reports whether there is a note on a subject.
func (n *Notes) Has(topic Topic, subject string) bool { return len(n.About(topic, subject)) > 0 }

// HasAny reports whether there is a note of a topic.
func (n *Notes) HasAny(topic Topic) bool { return n.topics[topic] }

// List returns all the notes in a fixed order.
func (n *Notes) List() (all []Note) {
	for _, key := range slices.SortedFunc(maps.Keys(n.bySubject), func(a, b [2]string) int { return slices.Compare(a[:], b[:]) }) {
		all = append(all, n.bySubject[key]...)
	}
	return all
}
