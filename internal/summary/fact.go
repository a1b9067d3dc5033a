package summary

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/serialvet/serialvet/internal/finding"
)

// An ObjectFact is what importers learn of a function, variable, field or type.
// It is flat, since every importer's host decodes and encodes it, and few read it.
type ObjectFact struct {
	Summary string // from Encode
	// Active says that a function which uses the object may reach an encoder through it.
	Active  bool
	Ignored bool
	// Unset says that a field's own package leaves it nil.
	Unset bool
}

// AFact marks a fact.
func (*ObjectFact) AFact() {}

func (f *ObjectFact) String() string {
	if f.Ignored {
		return "ignored"
	}
	return f.Summary
}

// A PackageFact is a Program as text.
type PackageFact struct{ Text string }

// AFact marks a fact.
func (*PackageFact) AFact() {}

func (f *PackageFact) String() string { return f.Text }

// A Program is what a package and its imports tell of the program as a whole.
// Hosts keep the facts of direct imports only, so each package passes it on.
type Program struct {
	// These pass to every importer.
	JSONOnV2      bool     `json:"v2,omitempty"`
	Registered    []string `json:"gob,omitempty"` // the keys of the types registered with gob
	RegistersMore bool     `json:"any,omitempty"` // a type that is not known is registered too

	// The rest passes on within one module.
	Module          string           `json:"module,omitempty"`
	Needs           []Need           `json:"needs,omitempty"`
	JSONLogs        []string         `json:"logs,omitempty"`
	Silenced        []string         `json:"silenced,omitempty"`
	Filled          []string         `json:"filled,omitempty"` // the Unset fields that the module sets, as "path.Name"
	Implementations []Implementation `json:"impls,omitempty"`
	Stored          []Stored         `json:"stored,omitempty"`
	// Overflow says that Implementations or Stored had to be cut, and so prove nothing.
	Overflow bool `json:"overflow,omitempty"`
}

// A Need is a culprit that only the whole program decides: a type in a gob interface, which
// another package may register, or a value in a log, whose format another may set.
type Need struct {
	Target   Target          `json:"t"`
	Key      string          `json:"k,omitempty"` // of the type to register; empty for a log
	Culprit  finding.Culprit `json:"c"`
	Function string          `json:"f"` // where it is encoded
	// Entries are the exported functions that lead there, as "path.Name". None means that it may always happen.
	Entries []string `json:"e,omitempty"`
}

// An Implementation is a concrete method that takes an empty interface.
type Implementation struct {
	Type    string `json:"t"`
	Method  Method `json:"m"`
	Summary string `json:"s,omitempty"`
	// Sketch replaces Type and the method's Siblings in one that stands for all of its name and signature.
	Sketch Sketch `json:"k,omitzero"`
}

// Stored is what one package puts into another's field.
type Stored struct {
	Field   string `json:"f"`
	Summary string `json:"s"`
}

const maxListed = 1024

// Fact returns p in order and within its bounds, or nil if there is nothing to tell.
func (p Program) Fact() *PackageFact {
	p.Tidy()
	if max(len(p.Implementations), len(p.Stored)) > maxListed || p.Overflow {
		p.Implementations, p.Stored, p.Overflow = nil, nil, true
	}
	p.Needs = p.Needs[:min(len(p.Needs), maxListed)]
	if len(p.Needs)+len(p.JSONLogs)+len(p.Silenced)+len(p.Filled)+len(p.Implementations)+len(p.Stored) == 0 && !p.Overflow {
		p.Module = ""
	}
	if p.RegistersMore {
		p.Registered = nil
	}
	if text := marshal(p); text != "{}" {
		return &PackageFact{text}
	}
	return nil
}

// Tidy sorts the lists and drops what stands twice.
func (p *Program) Tidy() {
	p.Registered, p.JSONLogs, p.Silenced = set(p.Registered, cmp.Compare), set(p.JSONLogs, cmp.Compare), set(p.Silenced, cmp.Compare)
	p.Filled = set(p.Filled, cmp.Compare)
	p.Needs = set(p.Needs, func(a, b Need) int {
		return cmp.Or(cmp.Compare(a.Function, b.Function), cmp.Compare(a.Culprit.Path, b.Culprit.Path), cmp.Compare(a.Key, b.Key), slices.Compare(a.Entries, b.Entries))
	})
	sketches := map[Method]Sketch{}
	for _, impl := range p.Implementations {
		if impl.Type == "" {
			sketches[impl.Method] = sketches[impl.Method].union(impl.Sketch)
		}
	}
	p.Implementations = set(p.Implementations, func(a, b Implementation) int {
		return cmp.Or(cmp.Compare(a.Type, b.Type), cmp.Compare(a.Method.Name, b.Method.Name), cmp.Compare(a.Method.Signature, b.Method.Signature))
	})
	for i, impl := range p.Implementations {
		p.Implementations[i].Sketch = sketches[impl.Method]
	}
	p.Stored = set(p.Stored, func(a, b Stored) int { return cmp.Or(cmp.Compare(a.Field, b.Field), cmp.Compare(a.Summary, b.Summary)) })
}

func set[T any](list []T, compare func(a, b T) int) []T {
	list = slices.Clone(list)
	slices.SortStableFunc(list, compare)
	return slices.CompactFunc(list, func(a, b T) bool { return compare(a, b) == 0 })
}

// Absorb adds what an import passes on, and returns all that the import knows.
func (p *Program) Absorb(fact *PackageFact) Program {
	var from Program
	if json.Unmarshal([]byte(fact.Text), &from) != nil {
		return Program{}
	}
	p.JSONOnV2 = p.JSONOnV2 || from.JSONOnV2
	p.RegistersMore = p.RegistersMore || from.RegistersMore
	p.Registered = append(p.Registered, from.Registered...)
	if from.Module == p.Module {
		p.Needs = append(p.Needs, from.Needs...)
		p.JSONLogs = append(p.JSONLogs, from.JSONLogs...)
		p.Silenced = append(p.Silenced, from.Silenced...)
		p.Filled = append(p.Filled, from.Filled...)
		p.Implementations = append(p.Implementations, from.Implementations...)
		p.Stored = append(p.Stored, from.Stored...)
		p.Overflow = p.Overflow || from.Overflow
	}
	return from
}
