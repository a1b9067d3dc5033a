package baseline

import (
	"path"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
)

// A release may report a known fault in another place or in other words than the one that wrote the baseline.
// So an entry that no finding matches exactly may still stand for one.

// movedTo reports whether an entry is an earlier report of a culprit. exclusive says that it can stand for no other finding.
func (k key) movedTo(d govet.Diagnostic, c finding.Culprit, packageName string) (moved, exclusive bool) {
	if !k.isForUnlisted() && !k.isSameFault(c) {
		return false, false
	}
	return k.isOnTheWayOf(d, packageName)
}

// isSameFault reports whether an entry has the culprit's verdict on the same field, wherever the two paths start.
func (k key) isSameFault(c finding.Culprit) bool {
	if k.Codec != c.Codec || k.Verdict != c.Verdict {
		return false
	}
	if lastName(k.Path) != lastName(c.Path) {
		return false
	}
	// Job.Done is not Task.Done. It may be Batch.First.Done, whose field is declared as Job.Done.
	owner := nameBeforeLast(k.Path)
	return owner == "" || owner == nameBeforeLast(c.Path) || owner == nameBeforeLast(c.Field)
}

// isRewordedAs reports whether an entry names the same mistake in a directive. What follows a semicolon is advice, such as a list that grows.
func (k key) isRewordedAs(d govet.Diagnostic) bool {
	known, _, _ := strings.Cut(k.Message, ";")
	mistake, _, _ := strings.Cut(d.UnlabelledMessage(), ";")
	return k.Package == d.Package && known == mistake
}

// isOnTheWayOf reports whether an entry's call lies on the way that a finding's value takes.
// exclusive is false if that call is in a wrapper, which several findings may lead through. packageName is that of the entry's package.
func (k key) isOnTheWayOf(d govet.Diagnostic, packageName string) (onTheWay, exclusive bool) {
	if k.Package == d.Package && k.Function == d.Function {
		return true, true
	}
	if d.Wiring.Package != "" && k.Function == callKey(d).Function {
		return true, false // another program wires the same call
	}
	if k.Package == d.Wiring.Package && (k.Function == d.Wiring.Function || k.Callee == finding.Program) {
		return true, false // one report at the wiring stood for all its calls
	}
	way := append([]string{d.Callee, d.Link.From, d.Link.EncodedIn}, d.Route...)
	if !names(d.Link.WiredIn, anyName, d.Wiring.Function) { // the wiring has gone by its import path, since each program has a main.main
		way = append(way, d.Link.WiredIn)
	}
	if slices.ContainsFunc(way, func(name string) bool { return names(name, packageName, k.Function) }) {
		return true, false
	}
	return names(k.Callee, anyName, d.Function) || k.Callee == finding.Program || d.Callee == finding.Program, true
}

// anyName stands for a package's name that is not known.
const anyName = ""

// names reports whether a name, perhaps with its package's, is that of a function.
func names(name, packageName, function string) bool {
	if function == "" {
		return false
	}
	if name == function {
		return true
	}
	qualifier, matches := strings.CutSuffix(name, "."+function)
	return matches && (packageName == anyName || qualifier == packageName)
}

// mayEndInFieldOf reports whether an entry's path may end in the field of a finding of a declaration.
// A path spells only its first type, so the struct of a deeper field is not known. packageName is that of the entry's package.
func (k key) mayEndInFieldOf(d govet.Diagnostic, c finding.Culprit, packageName string) bool {
	known := pathNames(k.Path)
	if len(known) < 2 || nameBeforeLast(c.Path) == "" || lastName(k.Path) != lastName(c.Path) {
		return false
	}
	home := path.Base(d.Package)
	if field := pathNames(c.Field); len(field) == 3 { // model.Job.Done, where an importer hands a Job over
		home = field[0]
		if len(known) == 2 && packageName != home {
			return false // a Job of the entry's own package
		}
	}
	if owner := nameBeforeLast(k.Path); owner == nameBeforeLast(c.Path) || owner == nameBeforeLast(c.Field) {
		return true
	}
	// Order.Run and model.Order.Run name their struct, and it is another. Order.Shop.TLS does not.
	namesItsStruct := len(known) == 2 || len(known) == 3 && known[0] == home
	return !namesItsStruct
}

func lastName(path string) string {
	all := pathNames(path)
	return all[len(all)-1]
}

// nameBeforeLast returns the type or field that holds the last one on a path, or "" if the path has only one name.
func nameBeforeLast(path string) string {
	all := pathNames(path)
	if len(all) < 2 {
		return ""
	}
	return all[len(all)-2]
}

// pathNames returns the types, fields and constant keys in a path: model, Order, Shop and TLS for []model.Order[].Shop.TLS.
// It leaves out the type that an interface at the end holds, and returns at least one name.
func pathNames(path string) []string {
	if i := strings.LastIndex(path, ".("); i > 0 && strings.HasSuffix(path, ")") {
		path = path[:i]
	}
	all := strings.FieldsFunc(strings.TrimSuffix(path, "{key}"), func(r rune) bool { return strings.ContainsRune(".[]()*", r) })
	if len(all) == 0 {
		return []string{path}
	}
	return all
}
