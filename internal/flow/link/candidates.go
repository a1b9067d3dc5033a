package link

import (
	"go/types"
	"slices"
	"strconv"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// candidates are the puts that a call may meet. All the calls of one method of one slot share them.
type candidates struct {
	// added are surely in the slot beside one another, as the subscribers of a bus are. Of those that do the same, only one is listed.
	added    []*record
	anyAdded bool
	// set are surely put there, and each replaces the others and the defaults, which a constructor or an initializer puts there.
	set, defaults []*record
	// maybe are those of which it is not known whether they are of the same struct or key.
	maybe []*record
}

// A callKind is all that the candidates of a call depend on.
type callKind struct {
	slot        slotpath.Path
	key, method string
	picked      bool
	// ordered is the call itself if it matters whether a put comes after it.
	ordered *record
}

func (l *Links) candidatesFor(s *slot, call *record) *candidates {
	kind := callKind{slot: call.Slot, key: call.Key, method: call.Method, picked: call.Picked}
	if call.local && call.body.Order > 0 && call.body.Order < s.lastOrder {
		kind.ordered = call
	}
	if l.candidates[kind] == nil {
		l.candidates[kind] = l.findCandidates(s, call)
	}
	return l.candidates[kind]
}

func (l *Links) findCandidates(s *slot, call *record) *candidates {
	found, conducts := new(candidates), map[string]bool{inert: true}
	for _, put := range s.puts {
		switch relation := l.relate(call, put); {
		case relation == different:
		case relation == unsure, call.Picked, put.Picked:
			found.maybe = append(found.maybe, put)
		case put.Adds:
			found.anyAdded = true
			if conduct := l.conductOf(put, call.Method); conduct == unique || !conducts[conduct] {
				found.added, conducts[conduct] = append(found.added, put), true
			}
		case put.Initial:
			found.defaults = append(found.defaults, put)
		default:
			found.set = append(found.set, put)
		}
	}
	return found
}

// The conducts that are no summary's text.
const (
	inert  = ""  // no call of what the put stores leads to an encoder or a slot
	unique = "?" // it cannot be told that another put does the same
)

// conductOf returns a text that is equal for two puts if calling what they store has the same outcome.
// Without it, a bus would cost its events times its subscribers. method is empty for a call of a func.
func (l *Links) conductOf(put *record, method string) string {
	if _, known := put.conduct[method]; !known {
		if put.conduct == nil {
			put.conduct = map[string]string{}
		}
		put.conduct[method] = inert
		if body := l.decoded(put); body != nil {
			put.conduct[method] = l.conductOfValue(body.Content.Value, method)
		}
	}
	return put.conduct[method]
}

func (l *Links) conductOfValue(stored *value.Value, method string) string {
	var callees []*summary.Summary
	bound, isPlain := 0, true
	stored.Visit(func(v *value.Value) bool {
		for _, fn := range v.Funcs {
			callees, bound = append(callees, summary.CodeOf(fn).Load()), len(fn.Bound)
		}
		for _, h := range v.Holds {
			callees, bound = append(callees, l.summaryOfMethod(h.Type, method)), 1
		}
		if slices.ContainsFunc(v.From, func(in value.Input) bool { return in.Sym.Type == nil || l.pkg.Shapes.Dispatches(in.Sym.Type) }) {
			callees = append(callees, unknownCallee)
		}
		if slices.ContainsFunc(v.Parts, func(p value.Part) bool { return p.Step.Kind == value.Field || p.Step.Kind == value.Entry }) {
			isPlain = false // a topic beside the func may decide whether it is called
		}
		return len(v.Funcs) == 0 && (len(v.Holds) == 0 || method == "")
	})
	callees = slices.DeleteFunc(callees, isInert)
	switch {
	case len(callees) == 0:
		return inert
	case len(callees) == 1 && isPlain && onlyEncodesArguments(callees[0], bound):
		return strconv.Itoa(bound) + (&summary.Summary{Holes: callees[0].Holes}).String()
	}
	return unique
}

// unknownCallee stands for a func or method whose summary cannot be had without a meeting.
var unknownCallee = &summary.Summary{Cut: "unknown"}

func (l *Links) summaryOfMethod(t types.Type, name string) *summary.Summary {
	method, embedded := value.Method(t, name)
	switch {
	case types.IsInterface(t):
		return unknownCallee
	case method == nil: // the call is on another type, which an assertion picks
		return nil
	}
	sum := l.pkg.Env.Callee(method.Origin()).Summary
	if len(embedded) > 0 && (shape.IsInterfaceMethod(method) || !isInert(sum)) {
		return unknownCallee // what it does depends on the embedded field
	}
	return sum
}

// onlyEncodesArguments reports whether what a function does depends on nothing but the arguments after its bound values.
func onlyEncodesArguments(s *summary.Summary, bound int) bool {
	isBound := func(s *value.Sym) bool { return s == nil || s.Root.Kind != value.Param || s.Root.N < bound }
	if len(s.Calls)+len(s.Stores)+len(s.TypeParams) > 0 || s.Cut != "" {
		return false
	}
	return !slices.ContainsFunc(s.Holes, func(h summary.Hole) bool {
		return isBound(h.In) || slices.ContainsFunc(h.When, func(c *value.Cond) bool { return isBound(c.Sym) })
	})
}

// isInert reports whether a call of a function with that summary, which may be nil, leads to no encoder and no slot.
func isInert(s *summary.Summary) bool {
	if s == nil {
		return true
	}
	return !s.Acts() && !s.Yields() && s.Cut == ""
}
