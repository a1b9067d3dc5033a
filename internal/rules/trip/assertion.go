package trip

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/formats/model"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// ImpossibleAssertion is the rule for code that expects of a decoded any what the decoder never puts there.
var ImpossibleAssertion = newRule(rule.Rule{
	Name: impossibleAssertion, Verdicts: []string{rule.Fails, rule.Loses},
	Summary: "Code expects a type in a decoded `any` that the decoder never puts there.",
	Help: "JSON makes a `float64` of every number, a `[]any` of every list and a `map[string]any` of every object, so `.(int)` and " +
		"`.([]string)` never hold. YAML v2 and CBOR make a `map[any]any`, which encoding/json then rejects, and encoding/xml rejects " +
		"JSON's maps. It is not reported if the function also handles the type that the decoder does make. Assert that type, or " +
		"decode into a field of the type that you want.",
})

// An assertion is a type that an any is asserted to be.
type assertion struct {
	// Type is as go/types spells it, and Form is what it has on the wire.
	Type string `json:"type"`
	Form form   `json:"form"`
}

// settingTopic is a note on the program. Subject is a name in a library whose use changes what its decoder makes.
const settingTopic summary.Topic = "trip-setting"

// noteSettings notes the uses of such names.
func (c *checker) noteSettings() {
	if !slices.ContainsFunc(c.Index.Pkg.Imports(), c.Catalog.Models.Modelled) {
		return
	}
	var settings []string
	for _, decoder := range codec.All() {
		if content := model.ContentOf("", decoder); content != nil {
			settings = append(settings, content.Settings...)
		}
	}
	for name, obj := range c.info.Uses {
		if obj.Pkg() != c.Index.Pkg && slices.Contains(settings, name.Name) && !c.Index.InTest(name.Pos()) {
			c.Catalog.Program.Add(summary.Note{Topic: settingTopic, Subject: name.Name})
		}
	}
}

// mayBeTuned reports whether a decoder may have one of those settings. encoding/json's Unmarshal has none.
func (c *checker) mayBeTuned(a rule.Arrival) bool {
	content, last := model.ContentOf(a.Target.Library, a.Query.Codec), a.Site.Callee
	if len(a.Route) > 0 {
		last = a.Route[len(a.Route)-1]
	}
	if content == nil || last == "json.Unmarshal" {
		return false
	}
	return slices.ContainsFunc(content.Settings, func(name string) bool { return c.Catalog.Program.Has(settingTopic, name) })
}

// usesNumber reports whether the function calls UseNumber, before it decodes with the only decoder that it makes.
func (r *reading) usesNumber(a rule.Arrival) bool {
	if a.Site.Callee != "json.Decoder.Decode" {
		return false
	}
	told := r.useNumberAt()
	return told.IsValid() && told < a.Site.Pos
}

// findUseNumber returns the first call of UseNumber in a function that makes one decoder.
func (r *reading) findUseNumber() (first token.Pos) {
	decoders := 0
	for call := range nodes[*ast.CallExpr](r.decl.Node) {
		switch r.calleeKey(call) {
		case "encoding/json.NewDecoder":
			decoders++
		case "encoding/json.Decoder.UseNumber":
			first = cmp.Or(first, call.Pos())
		}
	}
	if decoders != 1 {
		return token.NoPos
	}
	return first
}

func spell(t types.Type) string {
	return strings.NewReplacer("interface{}", "any", "[]uint8", "[]byte").Replace(types.TypeString(types.Unalias(t), nil))
}

// assert notes what a type assertion or a type switch needs.
func (r *reading) assert(e *ast.TypeAssertExpr, stack []ast.Node) {
	asserted, panics := []ast.Expr{e.Type}, true
	if _, hasOK := r.info.TypeOf(e).(*types.Tuple); hasOK {
		panics = false
	}
	p := r.placeOf(e.X)
	if e.Type == nil {
		asserted, panics = r.casesOf(e, stack, p), false
	}
	n := need{Kind: isAsserted, In: r.name, Panics: panics}
	for _, spelled := range asserted {
		t := r.info.TypeOf(spelled)
		addOnce(&r.handled, spell(t))
		// Code that tests for a type of its own also takes values that no decoder has made.
		isOwnType := shape.Named(shape.Core(t)) != nil && !shape.IsStandard(shape.Core(t))
		if kind := wireForm(t); kind != "" && (e.Type != nil || !isOwnType) {
			n.Asserted = append(n.Asserted, assertion{spell(t), kind})
		}
	}
	if p.origin == nil || len(n.Asserted) == 0 || !shape.IsAny(r.info.TypeOf(e.X)) {
		return
	}
	if panics || !r.hasOtherUse(e.X) {
		r.expect(pending{need: n, place: p, at: e, doing: "the assertion"})
	}
}

// casesOf returns the types of a type switch, and gives its variable the place of the operand.
func (r *reading) casesOf(e *ast.TypeAssertExpr, stack []ast.Node, operand place) (cases []ast.Expr) {
	stmt, _ := within[*ast.TypeSwitchStmt](stack)
	for _, clause := range stmt.Body.List {
		list, v := clause.(*ast.CaseClause).List, r.info.Implicits[clause]
		if v != nil {
			r.give(v, operand)
		}
		if list == nil && slices.ContainsFunc(r.usesOf(v, clause), r.takesAnyType) {
			return nil
		}
		cases = append(cases, list...)
	}
	return slices.DeleteFunc(cases, func(t ast.Expr) bool { return r.info.Types[t].IsNil() })
}

// takesAnyType reports whether a use of an any does more than to assert it, to test it for nil or to word an error.
func (r *reading) takesAnyType(u use) bool {
	switch parent := u.parent(1).(type) {
	case *ast.TypeAssertExpr, *ast.BinaryExpr:
		return false
	case *ast.CallExpr:
		return !r.makesError(parent)
	}
	return true
}

// hasOtherUse reports whether the function has another way to deal with the operand of an assertion.
func (r *reading) hasOtherUse(operand ast.Expr) bool {
	name, ok := operand.(*ast.Ident)
	return ok && slices.ContainsFunc(r.usesOf(r.info.Uses[name], r.decl.Node), r.takesAnyType)
}

// wireForm returns the form that a value of an asserted type would have been sent in, or "" if any content may meet the assertion.
func wireForm(t types.Type) form {
	if types.IsInterface(t) || shape.IsGeneric(t) {
		return ""
	}
	switch spell(shape.Pointee(t)) {
	case "time.Time", "[]byte":
		return text
	case "encoding/json.Number":
		return number
	}
	return formOfKind(shape.Pointee(t)).whole()
}

// made returns the types that a decoder makes of a form.
func made(content *model.Content, kind form) []string {
	return map[form][]string{text: {"string"}, boolean: {"bool"}, number: content.Number, list: content.List, object: content.Map}[kind]
}

func (r *reading) checkAssertion(p pending) {
	decoder := codec.Lookup(p.place.Codec)
	content := model.ContentOf(p.place.Library, decoder)
	path, ok := r.resolve(p.place)
	if !ok || content == nil || !shape.IsInterface(path.Type()) {
		return
	}
	if p.place.Exact {
		content.Number = []string{"encoding/json.Number"}
	}
	for _, a := range p.Asserted {
		makes := made(content, a.Form)
		if mayMake(content, a, p.place, path) || !p.Panics && slices.ContainsFunc(p.Handled, func(t string) bool { return isHandling(content, makes, t) }) {
			continue
		}
		verdict, format := codec.Loses, codec.FormatOf(decoder)
		if p.Panics {
			verdict = codec.Fails
		}
		why := fmt.Sprintf("%s expects %s, and the %s decoder in %s makes %s of %s", p.In, a.Type, format.Name, p.place.In, strings.Join(makes, " or "), a.Form)
		r.report(p.at, p.doing, culpritOf(fault(impossibleAssertion, verdict, why, "expect "+makes[0]+", or decode into a field of the type that you want"), format, path))
		return
	}
}

// isHandling reports whether an asserted type is one of those that a decoder makes of a form, or one of its library's own.
func isHandling(content *model.Content, makes []string, asserted string) bool {
	isOfLibrary := content.Home != "" && strings.Contains(asserted, content.Home)
	mayUseNumber := asserted == "encoding/json.Number" && slices.Contains(makes, "float64")
	return isOfLibrary || slices.Contains(makes, asserted) || mayUseNumber
}

func mayMake(content *model.Content, a assertion, p place, path culprit.Path) bool {
	switch {
	case slices.Contains(made(content, a.Form), a.Type), slices.Contains(content.Other, a.Type):
		return true
	case content.Home != "" && strings.Contains(a.Type, content.Home):
		return true
	case p.Exact:
		return false
	case p.Tuned && codec.FormatOf(codec.Lookup(p.Codec)) == codec.JSONFormat:
		return a.Type == "encoding/json.Number" || a.Type == "int64"
	case p.Tuned:
		return a.Form != number
	case p.Codec != codec.YAMLDecode && p.Codec != codec.BSONDecode:
		return false
	}
	// These two give an inner mapping the type of the map around it.
	isAround := func(t types.Type) bool {
		return spell(shape.Pointee(t)) == a.Type && (a.Type != "map[string]any" || p.Codec == codec.BSONDecode)
	}
	return isAround(path.Root) || slices.ContainsFunc(path.Steps, func(step culprit.Step) bool { return isAround(step.Type) })
}

// checkOnward reports a decoded any that goes to an encoder which rejects the decoder's maps.
func (r *reading) checkOnward(p pending) {
	from, to := codec.FormatOf(codec.Lookup(p.place.Codec)), formatNamed(p.Format)
	content := model.ContentOf(p.place.Library, codec.Lookup(p.place.Codec))
	hasKeysOfAnyType := p.arrival.Query.Codec.ID == codec.JSON && from == codec.CBORFormat && !p.place.Tuned
	isRejected := to == codec.XMLFormat || hasKeysOfAnyType && !r.Catalog.Env().JSONOnV2
	start, ok := r.resolve(p.place)
	if !ok || content == nil || !isRejected || r.Flow.Walker.Check(p.arrival.Query).Bad() {
		return
	}
	decoded := map[*types.Var]bool{}
	r.walk(walked{inFormat{start.Type(), from}, true, "decoded"}, func(t types.Type, _ *trail, _ func(*types.Var) bool) bool {
		for _, m := range r.membersOf(t, from) {
			decoded[m.Field()] = from.Unmarshaler(t) == nil
		}
		return true
	})
	r.walk(walked{inFormat{start.Type(), to}, false, "onward"}, func(t types.Type, way *trail, _ func(*types.Var) bool) bool {
		if !shape.IsInterface(t) || !shape.IsAny(t) {
			return true
		}
		path := way.path()
		if last := path.LastField(); last < 0 || decoded[path.Steps[last].Field] {
			why := fmt.Sprintf("the %s decoder in %s makes a %s of each object in an any, which %s rejects", from.Name, p.place.In, content.Map[0], p.arrival.Query.Codec.Name)
			r.reportAt(*p.arrival, culpritOf(fault(impossibleAssertion, codec.Fails, why, "decode into a struct in place of the any, or convert the maps first"), to, path))
		}
		return true
	})
}
