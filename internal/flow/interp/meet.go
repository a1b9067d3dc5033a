package interp

import (
	"cmp"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// Meet applies a drain or a call to what a put has stored in its slot. The result has no summary.
// Its encodes and records stand at the site of the value, which has no position if that lies in another package.
func Meet(pkg *Package, use, put *summary.Record) Result {
	source := put
	if use.Kind == summary.Calls {
		source = use
	}
	r := &run{pkg: pkg, job: Job{Decl: &index.Decl{Object: source.Decl}}, meter: bound.Meter{Limit: bound.MeetingWork}}
	f := r.newFrame(&ssa.Function{Signature: types.NewSignatureType(nil, nil, nil, nil, nil, false)})
	f.meeting, f.pos = true, source.Site.Pos

	site := source.Site
	site.Callee = cmp.Or(source.Callee, use.Function)
	content := (&binding{f: f, call: new(call), callee: new(summary.Summary)}).value(put.Content.Value)
	c := &call{site: site, holesOnly: true}
	c.args = []argument{{Held: value.Held{Type: use.Content.Type, Value: content}, site: site}}
	b := &binding{f: f, call: c, name: site.Callee, callee: use.Use}
	b.applyHoles()
	f.stores.flushStores()
	return r.finish(site.Pos)
}
