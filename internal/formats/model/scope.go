package model

import (
	"go/types"
	"slices"
	"strings"
)

// selected starts the scope of a row that needs a wire format, and the mark that selects the format.
const selected = "+"

// Scope returns the name under which switches put the row in or out of force.
func (r Row) Scope() string {
	if r.Needs != "" {
		return selected + r.Needs
	}
	return r.Package
}

// Marks returns what a use of the switch leaves on a package and its importers.
func (s Switch) Marks() []string {
	if s.Selects == "" {
		return s.Silences
	}
	return append(slices.Clip(s.Silences), selected+s.Selects)
}

// InForce reports whether the rows of a scope hold in a package, given which marks that has.
func InForce(scope string, marked func(string) bool) bool {
	name, needed := strings.CutPrefix(scope, selected)
	return !marked(name) && (!needed || marked(scope))
}

// FitsRelease reports whether the row describes this release of its package.
func (r Row) FitsRelease(pkg *types.Package) bool {
	return declares(pkg, r.Since) && (r.Before == "" || !declares(pkg, r.Before))
}

// declares reports whether a package has the name, if one is given.
func declares(pkg *types.Package, name string) bool { return name == "" || Resolve(pkg, name) != nil }
