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
	// In the order of a run over all packages, since an entry goes to the first finding that it fits.
	all := slices.Concat(findings, others.Findings)
	slices.SortStableFunc(all, func(a, b govet.Diagnostic) int { return cmp.Compare(a.Start.File, b.Start.File) })
	fresh = sift(all, f.coverExactly)
	f.spare = slices.SortedFunc(maps.Keys(f.left), compareKeys)
	f.spare = slices.DeleteFunc(f.spare, func(k key) bool { return f.left[k] == 0 || slices.Contains(others.Unchecked, k.Package) })
	fresh = sift(sift(fresh, f.coverMoved), f.coverDeclarations)
	fresh = slices.DeleteFunc(fresh, func(d govet.Diagnostic) bool {
		return slices.ContainsFunc(others.Findings, func(other govet.Diagnostic) bool { return other.FoundIn() == d.FoundIn() })
	})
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
	// fields holds the fields that covered culprits end in.
	fields map[finding.FieldRef]bool
	// overflowing holds the names in the paths of calls with unlisted culprits. Any field of a type of such a name may be one of those.
	overflowing map[string]bool
	names       map[string]string // of packages, by import path
}

func (b Baseline) newFilter(names map[string]string) *filter {
	return &filter{left: maps.Clone(b), fields: make(map[finding.FieldRef]bool), shared: make(map[key]bool), overflowing: b.overflowing(), names: names}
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
	if d.IsAtDeclaration() {
		return true
	}
	for _, k := range f.spare {
		if onTheWay, _ := k.isOnTheWayOf(*d, f.packageName(k)); onTheWay && k.isForUnlisted() {
			d.More -= f.left.take(k, d.More)
		}
	}
	return f.drop(d, func(c finding.Culprit) bool {
		return slices.ContainsFunc(f.spare, func(k key) bool {
			moved, exclusive := k.movedTo(*d, c, f.packageName(k))
			if moved && !exclusive && k.Path != "" {
				f.shared[k] = true
				return true
			}
			return moved && f.left.take(k, 1) == 1
		})
	})
}

// coverDeclarations takes the findings at the declaration of a field that a known call is reported for.
func (f *filter) coverDeclarations(d *govet.Diagnostic) bool {
	if !d.IsAtDeclaration() {
		return true
	}
	return f.drop(d, func(c finding.Culprit) bool {
		return f.fields[c.FieldRef()] || f.overflowing[d.Function] || slices.ContainsFunc(f.spare, func(k key) bool {
			return k.mayEndInFieldOf(*d, c) && f.left.take(k, 1) == 1
		})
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
