package summary

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
)

// An ObjectFact is what importers learn of a function, variable, field or type.
// It is flat, since every importer's host decodes and encodes it, and few read it.
type ObjectFact struct {
	Summary string // from Encode
	// Active says that a function which uses the object may reach an encoder through it.
	Active    bool
	Ignored   bool
	Ending    Ending
	Generated bool // of a type
	// JSONLogs lists the families of the logger that a dependency's function installs or returns, if that writes JSON.
	JSONLogs string
	// Clears lists the fields that close a cycle, and that a function may set to nil.
	Clears    string
	WriteOnly bool // of an unexported field
	// Unset is a field's full name if its own package leaves it nil. SetBy names a function there that sets it.
	Unset, SetBy string
}

// AFact marks a fact.
func (*ObjectFact) AFact() {}

func (f *ObjectFact) String() string {
	if f.Ignored {
		return "ignored"
	}
	return f.Summary
}

// A PackageFact is what a package and its imports tell of the program as a whole.
// Hosts keep the facts of direct imports only, so each package passes it on.
type PackageFact struct {
	Text   string // a Program
	Chunks []Chunk
}

// A Chunk is the records of one package, which importers pass on unread.
type Chunk struct{ Package, Text string }

// AFact marks a fact.
func (*PackageFact) AFact() {}

func (f *PackageFact) String() string { return f.Text }

// A Program is the settings and registries of a program, as far as they are in view.
type Program struct {
	// These pass to every importer.
	JSONOnV2      bool     `json:"v2,omitempty"`
	Registered    []string `json:"gob,omitempty"` // the keys of the types registered with gob
	RegistersMore bool     `json:"any,omitempty"` // a type that is not known is registered too

	// Module is the dependency that the package belongs to. It is empty in the modules that are worked on, which count as one.
	Module string `json:"module,omitempty"`
	// The rest passes on within one module.
	Needs    []Need   `json:"needs,omitempty"`
	JSONLogs []string `json:"logs,omitempty"` // the families of which a logger that writes JSON is made
	TextLogs []string `json:"text,omitempty"`
	// Reformatted lists the families in which some function changes the format of a logger that it has not made.
	Reformatted []string `json:"reformatted,omitempty"`
	// Replaced lists the keys, each after its library, whose values a hook of the program replaces.
	Replaced []string `json:"replaced,omitempty"`
	Silenced []string `json:"silenced,omitempty"`
	Filled   []Filled `json:"filled,omitempty"`
	Cycles   []Cycle  `json:"cycles,omitempty"`
	// Encoding lists the names of a dependency's methods that encode an argument.
	Encoding []string `json:"methods,omitempty"`
}

// Filled says that a function sets a field which its own package leaves nil.
type Filled struct {
	Field    string `json:"v"`
	Function string `json:"f"`
}

// A Cycle says that a function makes two structs point to each other.
type Cycle struct {
	// Back is the full name of the field that leads back, and Forward the plain name of the other.
	Back     string `json:"b"`
	Forward  string `json:"o"`
	Function string `json:"f"`
}

// A Need is a culprit that only the whole program decides: a type in a gob interface, which
// another package may register, or a value in a log, whose format another may set.
type Need struct {
	Target   Target          `json:"t"`
	Key      string          `json:"k,omitempty"` // of the type to register; empty for a log
	Logger   slotpath.Path   `json:"l,omitzero"`  // the slot that holds the logger, if that is known
	Culprit  finding.Culprit `json:"c"`
	Function string          `json:"f"` // where it is encoded
	// Entries are the exported functions that lead there, as "path.Name". None means that it may always happen.
	Entries []string `json:"e,omitempty"`
}

// Text returns p in order and within its bounds, or "" if there is nothing to tell.
func (p Program) Text() string {
	p.Tidy()
	p.Needs = p.Needs[:min(len(p.Needs), bound.Needs)]
	if len(p.Needs)+len(p.JSONLogs)+len(p.TextLogs)+len(p.Reformatted)+len(p.Replaced)+len(p.Silenced)+len(p.Filled)+len(p.Cycles)+len(p.Encoding) == 0 {
		p.Module = ""
	}
	if p.RegistersMore {
		p.Registered = nil
	}
	if text := marshal(p); text != "{}" {
		return text
	}
	return ""
}

// Tidy sorts the lists and drops what stands twice.
func (p *Program) Tidy() {
	for _, list := range []*[]string{&p.Registered, &p.JSONLogs, &p.TextLogs, &p.Reformatted, &p.Replaced, &p.Silenced, &p.Encoding} {
		*list = sortedSet(*list, cmp.Compare)
	}
	p.Filled = sortedSet(p.Filled, func(a, b Filled) int { return cmp.Compare(a.Field, b.Field) })
	p.Cycles = sortedSet(p.Cycles, func(a, b Cycle) int { return cmp.Or(cmp.Compare(a.Back, b.Back), cmp.Compare(a.Forward, b.Forward)) })
	p.Needs = sortedSet(p.Needs, func(a, b Need) int {
		return cmp.Or(cmp.Compare(a.Function, b.Function), cmp.Compare(a.Culprit.Path, b.Culprit.Path), cmp.Compare(a.Key, b.Key),
			slotpath.Compare(a.Logger, b.Logger), slices.Compare(a.Entries, b.Entries))
	})
}

func sortedSet[T any](list []T, compare func(a, b T) int) []T {
	list = slices.Clone(list)
	slices.SortStableFunc(list, compare)
	return slices.CompactFunc(list, func(a, b T) bool { return compare(a, b) == 0 })
}

// Absorb adds what an import passes on in the Text of its fact, and returns all that the text says.
func (p *Program) Absorb(text string) (from Program) {
	if json.Unmarshal([]byte(text), &from) != nil {
		return Program{}
	}
	p.JSONOnV2 = p.JSONOnV2 || from.JSONOnV2
	p.RegistersMore = p.RegistersMore || from.RegistersMore
	p.Registered = append(p.Registered, from.Registered...)
	if from.Module == p.Module {
		p.Needs = append(p.Needs, from.Needs...)
		p.JSONLogs = append(p.JSONLogs, from.JSONLogs...)
		p.TextLogs = append(p.TextLogs, from.TextLogs...)
		p.Reformatted = append(p.Reformatted, from.Reformatted...)
		p.Replaced = append(p.Replaced, from.Replaced...)
		p.Silenced = append(p.Silenced, from.Silenced...)
		p.Filled = append(p.Filled, from.Filled...)
		p.Cycles = append(p.Cycles, from.Cycles...)
		p.Encoding = append(p.Encoding, from.Encoding...)
	}
	return from
}
