package slotpath

import "testing"

func TestAPathComesBackFromItsText(t *testing.T) {
	made := New(Step{Kind: Allocated, Type: "shop.Cache[map[string]int,größe]", Name: "shop.New#12"})
	for _, path := range []Path{{}, made, made.Then(Step{Kind: Keyed, Name: `"1,2,"`}).Then(Step{Kind: KeyedBy, N: 10}).Then(Step{Kind: Field, Type: "3", Name: "4"})} {
		text, _ := path.MarshalText()
		back := made
		if err := back.UnmarshalText(text); err != nil || back != path {
			t.Errorf("%s came back from %q as %s: %v", path, text, back, err)
		}
	}
}
