package unit

import (
	"fmt"
	"go/token"
	"go/types"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/tools/go/types/objectpath"

	"github.com/serialvet/serialvet/internal/deflate"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

func TestPackedFactsComeBack(t *testing.T) {
	pkg := types.NewPackage("example.com/lib", "lib")
	facts := map[objectpath.Path]*summary.ObjectFact{"Gone": {Summary: "of an object that the importer does not see"}}
	for i, fact := range []summary.ObjectFact{
		{},
		{Summary: "short\x00\n", Active: true},
		{Summary: strings.Repeat("more than one block ", blockBytes), Ignored: true},
		{Summary: "in the next block", Ending: intrinsic.Kind(200)},
		{Notes: []summary.Note{{Topic: "first", Subject: "ü"}, {Detail: "second", Function: "lib.F"}}},
	} {
		name := fmt.Sprint("V", i)
		pkg.Scope().Insert(types.NewVar(token.NoPos, pkg, name, types.Typ[types.Int]))
		facts[objectpath.Path(name)] = &fact
	}
	var codec deflate.Codec
	unpacked := unpack(pkg, &codec, pack(facts, &codec))
	if len(unpacked) != pkg.Scope().Len() {
		t.Errorf("%d facts came back, for %d objects", len(unpacked), pkg.Scope().Len())
	}
	for obj, packed := range unpacked {
		if got, want := packed.decode(), *facts[objectpath.Path(obj.Name())]; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %.80v, want %.80v", obj.Name(), fmt.Sprint(got), fmt.Sprint(want))
		}
	}
}
