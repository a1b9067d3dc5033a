package interp

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// followReplies checks what the methods of a published service store in the replies that the server then encodes:
//
//	func (s *Notes) Get(id int, reply *Reply) error { reply.Extra = s.card(id); return nil }
func (k *sinks) followReplies(h summary.Hole, at subject, c *call) {
	for _, service := range at.Value.Holds {
		methods, encoder := codec.Lookup(h.Codec).Replies(service.Type, h.Mode)
		for _, method := range methods {
			if shape.FillsReply(method.Signature(), k.f.pkg.Shapes) && !k.f.past(bound.NestedSummaries, k.f.depth) {
				h.Codec, h.Mode, h.Scope = encoder, 0, summary.Contents
				k.followReply(service, method, h, at, c)
			}
		}
	}
}

func (k *sinks) followReply(service value.Held, method *types.Func, h summary.Hole, at subject, c *call) {
	f := k.f
	f.wants.results(method.Origin())
	code := f.pkg.function(method.Origin(), nil)
	_, embedded := value.Method(service.Type, method.Name())
	s := code.Load()
	if s == nil {
		return
	}
	args := []value.Held{f.receiverFor(method, f.promotedFrom(service, embedded))}
	for param := range method.Signature().Params().Variables() {
		args = append(args, value.Held{Type: param.Type(), Value: value.Any})
	}
	served, _ := call{site: at.site}.with(args, nil)
	b, reply := f.bind(served, "", code, s), shape.Pointee(args[len(args)-1].Type)
	f.depth++
	for _, w := range s.Writes {
		if w.Through.IsParam() && w.Through.Root.N == len(args)-1 {
			at.Held, at.path = value.Held{Type: reply, Value: f.mem.Freeze(b.value(w.Value), false)}, culprit.Path{Root: reply}
			h.Reply = reply
			k.encode(h, at, c)
		}
	}
	f.depth--
}

// inReply returns the path to a part of type t that a service's method has got from another, and has put into its reply.
func inReply(reply, t types.Type) culprit.Path {
	if structure, ok := reply.Underlying().(*types.Struct); ok {
		for field := range structure.Fields() {
			if types.Identical(field.Type(), t) {
				return culprit.Path{Root: reply}.Then(culprit.Step{Kind: codec.Field, Field: field, Type: t})
			}
		}
	}
	return culprit.Path{Root: t}
}
