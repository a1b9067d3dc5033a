package shape_test

import (
	"go/types"
	"testing"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/testpkg"
)

const source = `
type Store interface{ Put(v any) error }
type Clock interface{ Now() int }
type Event interface{ isEvent() }
type Item interface{ kind() string }
type Service struct { store Store; clock Clock; name string }
type Cache struct{ items map[string]any }
func (*Cache) Save() {}
type Reply struct{ Data any }
type Node struct { Parent *Node; Children []*Node; Owner *Reply }
`

func TestKindsOfType(t *testing.T) {
	pkg, shapes := testpkg.Pass(t, source).Pkg, &shape.Cache{Thorough: true}
	for question, test := range map[string]struct {
		ask     func(types.Type) bool
		yes, no []string
	}{
		"Dispatches": {shapes.Dispatches, []string{"Store"}, []string{"Clock", "Reply"}},
		"IsHolder":   {shapes.IsHolder, []string{"Service", "Cache"}, []string{"Reply", "Node"}},
		"Carries":    {shapes.Carries, []string{"Reply", "Node", "Event"}, []string{"Service.name"}},
		"IsSealed":   {shape.IsSealed, []string{"Event", "Item"}, []string{"Store"}},
		"IsMarker":   {shape.IsMarker, []string{"Event"}, []string{"Item", "Store"}},
	} {
		for want, names := range map[bool][]string{true: test.yes, false: test.no} {
			for _, name := range names {
				if test.ask(testpkg.Lookup(pkg, name).Type()) != want {
					t.Errorf("%s(%s) is not %v", question, name, want)
				}
			}
		}
	}
}
