package link

import "github.com/serialvet/serialvet/internal/flow/slotpath"

// A relation says whether two records are of the same struct's slot.
type relation uint8

const (
	different relation = iota
	unsure
	same
)

func (l *Links) relate(use, put *record) relation {
	useOwner, putOwner := use.Slot.Owner(), put.Slot.Owner()
	switch {
	case haveDifferentKeys(use, put), happensBefore(use, put):
		return different
	case !use.Slot.Is(slotpath.Field):
		return same
	case useOwner == putOwner && (useOwner.Is(slotpath.Parameter) || useOwner.Is(slotpath.Errors)):
		return same
	case use.Unasked:
		return l.relateUnasked(use, put)
	}
	pair := [2]slotpath.Path{useOwner, putOwner}
	known, ok := l.relations[pair]
	if !ok {
		known = relateOwners(l.holders.at(useOwner), l.holders.at(putOwner))
		l.relations[pair] = known
	}
	return known
}

// relateUnasked handles a drain that leaves it to its callers which struct is encoded.
// Only a caller's own drain says that. But where a slot has no other use, a store is meant for it.
func (l *Links) relateUnasked(drain, put *record) relation {
	if !drain.Sole || !put.local {
		return different
	}
	if owner := put.Slot.Owner(); owner.Is(slotpath.Parameter) && len(l.holders.at(owner).instances) == 0 {
		return same
	}
	return different
}

func haveDifferentKeys(use, put *record) bool {
	return use.Key != "" && put.Key != "" && use.Key != put.Key
}

// happensBefore reports whether a function uses the slot of a struct that it makes only before it stores there.
func happensBefore(use, put *record) bool {
	if !use.local || !put.local {
		return false // only the records of one function have an order
	}
	return use.body.Decl == put.body.Decl && use.body.Order > 0 && use.body.Order < put.body.Order
}

// relateOwners compares the structs whose slot is used with those whose slot is filled.
func relateOwners(used, filled *pointsTo) relation {
	switch overlap := used.overlaps(filled); {
	case overlap && (used.mixed || filled.mixed):
		return unsure
	case overlap:
		return same
	case len(used.instances) > 0 && len(filled.instances) > 0:
		return different
	}
	return unsure
}
