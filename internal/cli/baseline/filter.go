package baseline

import (
	"cmp"
	"maps"
	"path"
	"slices"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
)

// Filter returns the findings that b does not cover, each with only its new culprits,
// and the number of b's entries for the given packages that no finding needs any more.
func (b Baseline) Filter(findings []govet.Diagnostic, packages []string, others Others) (fresh []govet.Diagnostic, unused int) {
	if len(b) == 0 {
		return slices.Clone(findings), 0
	}
	f := b.newFilter(others.Names)
	fresh = sift(others.with(findings), f.coverExactly)
	f.spare = slices.SortedFunc(maps.Keys(f.left), compareKeys)
	f.spare = slices.DeleteFunc(f.spare, func(k key) bool { return f.left[k] == 0 || slices.Contains(others.Unchecked, k.Package) })
	fresh = sift(sift(fresh, f.coverMoved), f.coverDeclarations)
	fresh = others.without(fresh, findings)
	for k, count := range f.left {
		if count > 0 && !f.shared[k] && slices.Contains(packages, k.Package) {
			unused++
		}
	}
	return fresh, unused
}

// A filter uses up a baseline.
type filter struct {
	left  Baseline
	spare []key // the entries that are left after the exact matches, in order
	// shared holds the entries that have passed a finding without being used up: that of a wrapper's call passes all its callers.
	shared map[key]bool
	// unlisted says how much of an entry for unlisted culprits has been spent on a path, which then passes at its other calls too.
	unlisted map[unlistedPath]int
	// fields holds the fields that covered culprits end in.
	fields map[finding.FieldRef]bool
	// overflowing holds the names in the paths of calls with unlisted culprits. Any field of a type of such a name may be one of those.
	overflowing map[string]bool
	names       map[string]string // of packages, by import path
}

func (b Baseline) newFilter(names map[string]string) *filter {
	return &filter{
		left: maps.Clone(b), shared: map[key]bool{}, unlisted: map[unlistedPath]int{},
		fields: map[finding.FieldRef]bool{}, overflowing: b.overflowing(), names: names,
	}
}

// An unlistedPath is a culprit that an entry only counts. With isRest it is those that a finding which starts with that path only counts.
type unlistedPath struct {
	entry  key
	path   string
	isRest bool
}

// takeUnlisted passes up to n culprits, and returns how many. An entry that stands for several calls has counted each path once.
func (f *filter) takeUnlisted(u unlistedPath, n int, exclusive bool) int {
	if exclusive {
		return f.left.take(u.entry, n)
	}
	f.unlisted[u] += f.left.take(u.entry, max(0, n-f.unlisted[u]))
	return min(n, f.unlisted[u])
}

// packageName returns the name of an entry's package. One that is gone is taken to have had its folder's.
func (f *filter) packageName(k key) string { return cmp.Or(f.names[k.Package], path.Base(k.Package)) }

// sift returns what is left of the findings once cover has taken its part of each. cover reports whether anything is left.
func sift(findings []govet.Diagnostic, cover func(*govet.Diagnostic) bool) (rest []govet.Diagnostic) {
	for _, d := range findings {
		if !cover(&d) {
			continue
		}
		if len(d.Culprits) > 0 {
			d.Rule = d.Culprits[0].Rule
		}
		rest = append(rest, d)
	}
	return rest
}

// coverExactly takes the culprits that have an entry with their own key.
func (f *filter) coverExactly(d *govet.Diagnostic) bool {
	if len(d.Culprits) == 0 {
		return f.left.take(messageKey(*d), 1) == 0
	}
	d.More -= f.left.take(callKey(*d), d.More)
	return f.drop(d, func(c finding.Culprit) bool {
		// Curing a listed culprit brings an unlisted one to light, which is not new.
		return f.left.take(culpritKey(*d, c), 1) == 1 || f.left.take(callKey(*d), 1) == 1
	})
}

// coverMoved takes the culprits that a spare entry recorded at another call, or in other words.
func (f *filter) coverMoved(d *govet.Diagnostic) bool {
	if d.Kind == finding.Directive {
		return !slices.ContainsFunc(f.spare, func(k key) bool { return k.isRewordedAs(*d) && f.left.take(k, 1) == 1 })
	}
	if d.IsOfDeclaration() {
		return true
	}
	for _, k := range f.spare {
		if onTheWay, exclusive := k.isOnTheWayOf(*d, f.packageName(k)); onTheWay && k.isForUnlisted() {
			rest := unlistedPath{entry: k, isRest: true}
			if len(d.Culprits) > 0 {
				rest.path = d.Culprits[0].Path
			}
			d.More -= f.takeUnlisted(rest, d.More, exclusive)
		}
	}
	return f.drop(d, func(c finding.Culprit) bool {
		// An entry that names the culprit comes first, so that the count of the unlisted is kept for those.
		return slices.ContainsFunc(f.spare, func(k key) bool { return !k.isForUnlisted() && f.takeMoved(k, *d, c) }) ||
			slices.ContainsFunc(f.spare, func(k key) bool { return k.isForUnlisted() && f.takeMoved(k, *d, c) })
	})
}

// takeMoved reports whether an entry passes a culprit that is now reported elsewhere.
func (f *filter) takeMoved(k key, d govet.Diagnostic, c finding.Culprit) bool {
	moved, exclusive := k.movedTo(d, c, f.packageName(k))
	switch {
	case !moved:
		return false
	case k.isForUnlisted():
		return f.takeUnlisted(unlistedPath{entry: k, path: c.Path}, 1, exclusive) == 1
	case exclusive:
		return f.left.take(k, 1) == 1
	}
	f.shared[k] = true
	return true
}

// coverDeclarations takes the findings of the declaration of a field that is known from a call, or from another place of the same finding.
func (f *filter) coverDeclarations(d *govet.Diagnostic) bool {
	if !d.IsOfDeclaration() {
		return true
	}
	return f.drop(d, func(c finding.Culprit) bool {
		if f.fields[c.FieldRef()] || f.overflowing[d.Function] || f.overflowing[nameBeforeLast(c.Field)] {
			return true
		}
		return slices.ContainsFunc(f.spare, func(k key) bool { return k.mayEndInFieldOf(*d, c, f.packageName(k)) && f.left.take(k, 1) == 1 })
	})
}

// drop takes the known culprits out of a finding, and reports whether anything is left of it.
func (f *filter) drop(d *govet.Diagnostic, isKnown func(finding.Culprit) bool) bool {
	var fresh []finding.Culprit
	for _, c := range d.Culprits {
		if !isKnown(c) {
			fresh = append(fresh, c)
		} else if c.File != "" {
			f.fields[c.FieldRef()] = true
		}
	}
	d.Culprits = fresh
	return len(fresh) > 0 || d.More > 0
}

func (b Baseline) overflowing() map[string]bool {
	names := make(map[string]bool)
	for k := range b {
		if k.Path != "" && b[key{Package: k.Package, Function: k.Function, Callee: k.Callee}] > 0 {
			for _, name := range pathNames(k.Path) {
				names[name] = true
			}
		}
	}
	return names
}

func compareKeys(a, b key) int {
	return slices.Compare([]string{a.Package, a.Function, a.Callee, a.Verdict, a.Path, a.Codec}, []string{b.Package, b.Function, b.Callee, b.Verdict, b.Path, b.Codec})
}

// take uses an entry up to n times, and returns how often it could.
func (b Baseline) take(k key, n int) int {
	n = min(n, b[k])
	b[k] -= n
	return n
}
