package model

import "cases/reported/waivedvaluefixed/ident"

type item interface{ kind() string }

type Flaw struct {
	Code   string
	Origin ident.Origin
}

type Leak struct{ Code, File string }

func (Flaw) kind() string { return "flaw" }
func (Leak) kind() string { return "leak" }

type Waiver struct {
	Kind string
	Item item
}

func Waive(i item) Waiver { return Waiver{Kind: i.kind(), Item: i} }

type Target struct {
	Flaws  []Flaw
	Leaks  []Leak
	Waived []Waiver `json:",omitempty"`
}

type Scan struct{ Targets []Target }
