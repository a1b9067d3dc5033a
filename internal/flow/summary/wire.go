package summary

import (
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/snapshot"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// A document is a summary as a fact holds it. Shared parts stand once, in tables that count from 1.
// Its text has a line of JSON for each row, since a reader mostly needs few of them, and a form feed after each table.
type document struct {
	Syms      []wireSym
	Values    []wireValue
	Summaries []wireSummary // the first is the one that the fact is about
	Records   []wireRecord
}

type wireRecord struct {
	Use     int     `json:"u"`
	Content wireAlt `json:"c"`
}

type wireSummary struct {
	TypeParams []snapshot.Ref `json:"t,omitempty"`
	Holes      []wireHole     `json:"h,omitempty"`
	Calls      []wireCall     `json:"c,omitempty"`
	Stores     []wireStore    `json:"s,omitempty"`
	Updates    []wireUpdate   `json:"d,omitempty"`
	Results    []int          `json:"r,omitempty"`
	Writes     [][2]int       `json:"w,omitempty"`
	Escapes    []int          `json:"e,omitempty"`
	Returns    []wireCond     `json:"n,omitempty"`
	Forwards   bool           `json:"f,omitempty"`
	Cut        string         `json:"x,omitempty"`
}

type wireHole struct {
	Target
	In        int          `json:"i,omitempty"`
	TypeParam int          `json:"t,omitempty"`
	Scope     Scope        `json:"a,omitempty"`
	Zero      bool         `json:"o,omitempty"`
	Escaped   bool         `json:"e,omitempty"`
	Discarded bool         `json:"d,omitempty"`
	Exposed   bool         `json:"x,omitempty"`
	Later     bool         `json:"y,omitempty"`
	When      []wireCond   `json:"w,omitempty"`
	Route     []string     `json:"v,omitempty"`
	Reply     snapshot.Ref `json:"z,omitempty"`
}

type wireCall struct {
	Method
	Callee int        `json:"c"`
	Args   []wireAlt  `json:"a,omitempty"`
	When   []wireCond `json:"w,omitempty"`
	Route  []string   `json:"v,omitempty"`
	Hops   int        `json:"h,omitempty"`
	Logs   bool       `json:"l,omitempty"`
}

type wireStore struct {
	Slot      slotpath.Path `json:"s"`
	Owner     int           `json:"o,omitempty"`
	At        []wirePart    `json:"a,omitempty"`
	Value     int           `json:"v"`
	Adds      bool          `json:"d,omitempty"`
	Picked    bool          `json:"p,omitempty"`
	Data      bool          `json:"t,omitempty"`
	Collected bool          `json:"c,omitempty"`
}

type wireUpdate struct {
	Method
	Funcs  int     `json:"f"`
	Before wireAlt `json:"b"`
}

// A wireSym is a step from Parent, or a root whose kind and number stand in Kind and N, and its slot in Path.
type wireSym struct {
	Parent int           `json:"p,omitempty"`
	Kind   uint8         `json:"k,omitempty"`
	N      int           `json:"n,omitempty"`
	Text   string        `json:"x,omitempty"`
	Path   slotpath.Path `json:"s,omitzero"`
}

type wireCond struct {
	Sym int          `json:"y"`
	In  []value.Test `json:"i,omitempty"`
	Not []value.Test `json:"n,omitempty"`
}

type wireValue struct {
	Unknown  value.Gap     `json:"u,omitempty"`
	Set      bool          `json:"s,omitempty"`
	Given    bool          `json:"g,omitempty"`
	Instance slotpath.Path `json:"n,omitzero"`
	Consts   []wireAlt     `json:"c,omitempty"`
	From     []wireAlt     `json:"i,omitempty"`
	Holds    []wireAlt     `json:"h,omitempty"`
	Funcs    []wireAlt     `json:"f,omitempty"`
	Parts    []wirePart    `json:"p,omitempty"`
}

// A wireAlt is one thing that a value may be. Ref is a Sym, a value or a summary.
type wireAlt struct {
	Text     string         `json:"x,omitempty"`
	Ref      int            `json:"r,omitempty"`
	Type     snapshot.Ref   `json:"t,omitempty"`
	Escaped  bool           `json:"e,omitempty"`
	Checked  bool           `json:"k,omitempty"`
	TypeArgs []snapshot.Ref `json:"a,omitempty"`
	Bound    []wireAlt      `json:"b,omitempty"`
	When     []wireCond     `json:"w,omitempty"`
}

type wirePart struct {
	Kind  value.StepKind `json:"k,omitempty"`
	N     int            `json:"n,omitempty"`
	Text  string         `json:"x,omitempty"`
	Value int            `json:"v,omitempty"`
}

func (p wirePart) step() value.Step { return value.Step{Kind: p.Kind, N: p.N, Text: p.Text} }

func each[T, U any](list []T, f func(T) U) []U {
	if len(list) == 0 {
		return nil
	}
	out := make([]U, len(list))
	for i, item := range list {
		out[i] = f(item)
	}
	return out
}
