package flow

import (
	"fmt"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/summary"
)

// The schedule analyzes only the units that can reach an encoder, and those whose results they need.
type schedule struct {
	queue   []*unit
	dynamic []types.Object // the methods and variables in use through which a sink could be called
	nested  int            // units that are running
}

const (
	maxChanges            = 6       // of one summary that its callers hear of; recursion could go on for ever
	maxReruns             = 6       // of one unit, each after learning of more calls that matter
	maxNested             = 16      // callees analyzed ahead of their turn, each for the one before
	maxWantedInDependency = 2       // levels of calls that a result is followed through
	maxWantedBytes        = 200_000 // of a declaration whose results are followed; a longer one is a generated table
	maxWantedWork         = 20_000  // on such a declaration, and workPerByte for its size
	workPerByte           = 20
	maxStages             = 3 // of concluding from the whole package and applying that
)

// wake queues the users of an object that has come to lead to an encoder.
func (p *Package) wake(obj types.Object, s *summary.Summary) {
	if s == nil {
		return
	}
	// Most functions log. In a dependency that does not set the format, only one that passes its own arguments on matters.
	dormant := len(s.Holes) > 0 && len(s.Calls)+len(s.Stores) == 0 && !slices.ContainsFunc(s.Holes, p.follows)
	for _, u := range p.usersOf(obj) {
		if sig := u.signature(); !dormant || sig != nil && hasParam(sig, holdsAny) {
			p.enqueue(u)
		}
	}
}

// enqueue passes over a unit that is running: it is waiting for the summary that changed.
func (p *Package) enqueue(units ...*unit) {
	for _, u := range units {
		if !u.queued && !u.running && u.failure == "" {
			u.queued = true
			p.queue = append(p.queue, u)
		}
	}
}

// enqueueDeep queues units that are to be interpreted even if they name no sink.
func (p *Package) enqueueDeep(units ...*unit) {
	for _, u := range units {
		u.deep = true
	}
	p.enqueue(units...)
}

func (p *Package) drain() {
	for ; len(p.queue) > 0; p.queue = p.queue[1:] {
		if u := p.queue[0]; u.queued {
			p.analyze(u)
		}
	}
}

// settle analyzes until the summaries are stable. What rests on all of the package, such as the
// implementations of an interface, is concluded between stages.
func (p *Package) settle() {
	if p.drain(); !p.own && !isStandardPackage(p.pass.Pkg) {
		p.seedDynamic(p.mayEncode)
		p.sortQueue()
		p.drain()
	}
	for range maxStages {
		p.stores, p.methods, p.injected = nil, nil, map[summary.Method]*summary.Summary{}
		for _, u := range p.units {
			if slices.ContainsFunc(u.out.questions, p.answered) {
				p.enqueue(u)
			}
		}
		if len(p.queue) == 0 {
			return
		}
		p.drain()
	}
}

// consult returns the summary of a function for a caller, which is analyzed again if that changes.
func (p *Package) consult(fn types.Object, caller *unit) (*summary.Summary, *unit) {
	if s := p.stated(fn); s != nil {
		return s, nil
	}
	u := p.unitOf(fn)
	if u == nil {
		return nil, nil
	}
	if u.queued && !u.running && p.nested < maxNested {
		p.analyze(u)
	}
	if len(u.readers) == 0 || u.readers[len(u.readers)-1] != caller {
		u.readers = append(u.readers, caller)
	}
	return u.summary, u
}

// want makes sure that a unit's results are worked out, and reports whether that is new.
func (p *Package) want(u *unit) bool {
	if u.wanted || u.failure != "" || u.size() > maxWantedBytes || u.costly || !p.own && p.nested > maxWantedInDependency {
		return false
	}
	if u.wanted = true; u.running {
		u.stale = true
		return false
	}
	p.analyze(u)
	return true
}

func (p *Package) analyze(u *unit) {
	before := u.summary.Size()
	u.queued, u.running, u.stale = false, true, false
	p.nested++
	p.interpretUnit(u)
	p.nested--
	if u.running = false; u.stale {
		p.enqueue(u)
	}
	p.notePlaces(u)
	after := u.summary.Size()
	if before == after || u.changes == maxChanges {
		return
	}
	u.changes++
	p.enqueue(u.waiters...)
	if u.waiters = nil; before[0] != after[0] && u.signature() != nil && p.stated(u.obj) == nil {
		p.wake(u.obj, u.summary)
		p.enqueue(u.readers...)
		for _, field := range p.rendered(u) {
			p.enqueueDeep(p.writersOf(field).units...)
		}
	}
}

// interpretUnit gives a unit its summary and output. A fault of ours costs one declaration, never the run.
func (p *Package) interpretUnit(u *unit) {
	defer func() {
		if cause := recover(); cause != nil {
			u.summary, u.out, u.failure = nil, output{}, fmt.Sprint(cause)
		}
	}()
	if encodes, settled := p.glanceAt(u); settled {
		u.out = output{encodes: encodes}
		return
	}
	u.deep = true
	fn := p.ssaOf(u)
	for range maxReruns {
		r := &run{Package: p, unit: u}
		u.summary = r.interpret(fn)
		u.out = r.out
		if u.wanted && r.work > maxWantedWork+workPerByte*u.size() {
			// Such results are as costly for each caller to apply, and come from interpreters and converters.
			u.wanted, u.costly = false, true
		} else if !r.learn() {
			break
		}
	}
}
