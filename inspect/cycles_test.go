package inspect_test

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/inspect"
)

type (
	Node struct {
		Score    float64
		Parent   *Node
		Children []*Node
	}
	// Leaf skips its way back.
	Leaf struct {
		Next     *Leaf `json:"-" xml:"-"`
		Meta     Meta
		Children []*Leaf
		up       *Leaf
	}
	Meta struct {
		Owner *Leaf   `json:"-" xml:"-"`
		Score float64 `json:",omitempty"`
	}
	// Busy fails whatever it holds.
	Busy struct {
		Done    chan int
		Skipped *Busy `json:"-"`
		Next    *Busy
	}
	// Person writes only the name of its boss.
	Person struct {
		Name string
		Boss *Person
		Team []*Person
	}
	// Link writes its target's score and no more.
	Link struct{ Target *Node }
)

func (p *Person) MarshalJSON() ([]byte, error) {
	if p.Name == "" {
		return nil, errors.New("no name")
	}
	out := map[string]any{"name": p.Name, "team": p.Team}
	if p.Boss != nil {
		out["boss"] = p.Boss.Name
	}
	return json.Marshal(out)
}

func (l Link) MarshalJSON() ([]byte, error) { return json.Marshal(l.Target != nil) }

func family() *Node {
	root := &Node{}
	root.Children = []*Node{{Parent: root}, {Parent: root}}
	return root
}

// Gob and XML overflow the stack on a cycle, which would end the test.
func TestCycles(t *testing.T) {
	parents := []string{"Node.Children[0].Parent (*Node): encountered a cycle: it leads back to Node", "Node.Children[1].Parent "}

	selfMap := map[string]any{"score": nan}
	selfMap["self"] = selfMap
	selfSlice := []any{1, nil}
	selfSlice[1] = selfSlice
	selfBox := &Box{}
	selfBox.Any = selfBox
	var selfPointer any
	selfPointer = &selfPointer

	leaves := &Leaf{Children: []*Leaf{{}, {Meta: Meta{Score: nan}}}}
	leaves.Children[0].Next, leaves.Children[1].Next = leaves.Children[1], leaves
	leaves.Children[1].Meta.Owner, leaves.Children[1].up = leaves, leaves

	busy, skipping := &Busy{}, &Busy{}
	busy.Next, skipping.Skipped = busy, skipping

	boss := &Person{Name: "a"}
	boss.Team = []*Person{{Name: "b", Boss: boss}}

	type Hidden struct {
		Tree  *Node `json:"-"`
		Score float64
	}
	type ring struct{ Next *Node }
	type Overridden struct {
		ring
		Next string
	}

	for _, c := range []partsCase{
		{"json", json.Marshal, family(), parents},
		{"gob", marshalGob, family(), parents},
		{"xml", xml.Marshal, family(), parents},
		{"a map", json.Marshal, selfMap, []string{`map[string]any["self"] (map[string]any): encountered a cycle`, `map[string]any["score"] `}},
		{"a slice", json.Marshal, selfSlice, []string{"[]any[1] ([]any): encountered a cycle"}},
		{"an interface", marshalGob, selfBox, []string{"Box.Any (*Box): encountered a cycle"}},
		{"a pointer to itself", json.Marshal, selfPointer, []string{"any (*any): encountered a cycle"}},
		{"skipped fields", json.Marshal, leaves, []string{"Leaf.Children[1].Meta.Score "}},
		{"skipped fields in xml", xml.Marshal, leaves, nil},
		{"below a skipped field", json.Marshal, Hidden{family(), nan}, []string{"Hidden.Score "}},
		{"below an overridden field", json.Marshal, Overridden{ring: ring{family()}}, nil},
		{"beside another fault", json.Marshal, busy, []string{"Busy.Next (*Busy): encountered a cycle", "Busy.Done "}},
		{"skipped beside another fault", json.Marshal, skipping, []string{"Busy.Done "}},
		{"a marshaler stops it", json.Marshal, []any{boss, nan}, []string{"[]any[1] "}},
		{"a marshaler stays out of it", json.Marshal, Link{family()}, nil},
	} {
		t.Run(c.name, c.run)
	}
}

func TestCycleIsLeftAsItIs(t *testing.T) {
	root := family()
	children := root.Children
	_, err := inspect.Marshal(root, json.Marshal)
	if err == nil {
		t.Fatal("a cycle encodes")
	}
	if &root.Children[0] != &children[0] || root.Children[0].Parent != root || root.Children[1].Parent != root {
		t.Errorf("error %v, value %+v", err, root)
	}
}

// Each node refers to all, so that there are exponentially many ways round.
func TestDenseGraph(t *testing.T) {
	const size = 60
	nodes := make([]*Node, size)
	for i := range nodes {
		nodes[i] = &Node{}
	}
	for _, node := range nodes {
		node.Children = append(node.Children, nodes...)
	}
	if result := inspect.Find(nodes[0], marshalGob); len(result.Parts) != size*(size+1)/2 {
		t.Errorf("%d parts:\n%s", len(result.Parts), result)
	}
}

func TestLongRing(t *testing.T) {
	first := &Node{}
	last := first
	for range 20_000 {
		last.Parent = &Node{}
		last = last.Parent
	}
	last.Parent = first
	_, err := inspect.Marshal(first, json.Marshal)
	half := strings.Repeat(".Parent", 25)
	if want := "Node" + half + "…" + half + " (*Node): encountered a cycle: it leads back to Node"; err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v\nwant %s", err, want)
	}
}

// A Vertex has every kind of link, both followed and skipped.
type Vertex struct {
	Skipped *Vertex `json:"-"`
	Score   float64
	Next    *Vertex `json:",omitempty"`
	List    []*Vertex
	ByName  map[string]*Vertex
	Any     any
	Inner   struct {
		Skipped []*Vertex `json:"-"`
		Next    *Vertex
	}
	private *Vertex
}

// In a random graph, parts are named just where the encoder fails, and a cycle just where it meets one.
func TestRandomGraphs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var cyclic, acyclic int
	for round := range 300 {
		vertices := make([]Vertex, 1+random.IntN(5))
		pick := func() *Vertex { return &vertices[random.IntN(len(vertices))] }
		for range random.IntN(10) {
			from, to := pick(), pick()
			links := []func(){
				func() { from.Skipped = to }, func() { from.private = to }, func() { from.Inner.Skipped = []*Vertex{to} },
				func() { from.Next = to }, func() { from.List = append(from.List, to) }, func() { from.Inner.Next = to },
				func() { from.ByName = map[string]*Vertex{"to": to} }, func() { from.Any = []any{to} },
			}
			links[random.IntN(len(links))]()
		}
		_, cycleErr := json.Marshal(&vertices[0])
		pick().Score = nan
		_, err := json.Marshal(&vertices[0])

		result := inspect.Find(&vertices[0], json.Marshal)
		hasCycle := slices.ContainsFunc(result.Parts, func(p inspect.Part) bool { return errors.Is(p.Err, inspect.ErrCycle) })
		if hasCycle != (cycleErr != nil) || (len(result.Parts) > 0) != (err != nil) || strings.Contains(result.String(), "Skipped") {
			t.Errorf("round %d: the encoder says %v, and without the NaN %v; got\n%s", round, err, cycleErr, result)
		}
		if hasCycle {
			cyclic++
		} else {
			acyclic++
		}
	}
	if min(cyclic, acyclic) < 50 {
		t.Errorf("%d graphs have a cycle and %d have none", cyclic, acyclic)
	}
}

type (
	// A City keeps its neighbours as keys, as graphs often do.
	City struct {
		Score   float64
		Near    map[*City]bool
		Roads   map[*City]*Road
		Pairs   map[Pair]int
		Skipped map[*City]bool `json:"-"`
		private map[*City]bool
	}
	Road struct{ From *City }
	Pair struct {
		Rank int
		City *City
	}
	// A Town is written by its name where it is a key.
	Town struct {
		Name string
		Near map[*Town]bool
	}
)

func (t *Town) MarshalText() ([]byte, error) { return []byte(t.Name), nil }

// Gob encodes what a key points to, so it overflows the stack on a cycle through one.
func TestCyclesThroughKeys(t *testing.T) {
	near, roads, pairs, skipped, private := &City{}, &City{}, &City{}, &City{Score: nan}, &City{}
	near.Near = map[*City]bool{{Near: map[*City]bool{near: true}}: true}
	roads.Roads = map[*City]*Road{roads: {From: roads}}
	pairs.Pairs = map[Pair]int{{1, pairs}: 1}
	skipped.Skipped = map[*City]bool{skipped: true}
	private.private = map[*City]bool{private: true}
	town := &Town{Name: "a"}
	town.Near = map[*Town]bool{town: true}
	tree := family()
	// Before Go 1.27, encoding/json refuses the type of such a map, also of an empty one. Since then it refuses the key.
	nearKey, emptyMaps, nodeKey := "City.Near{key} (*City): json: unsupported value", []string{}, ".(map[*Node]bool){key} (*Node): json: unsupported value"
	if _, err := json.Marshal(Box{map[*City]bool{}}); err != nil {
		nearKey, emptyMaps, nodeKey = "City.Near (map[*City]bool): json: unsupported type", []string{"City.Near ", "City.Roads ", "City.Pairs "}, " (map[*Node]bool): json: unsupported type"
	}

	for _, c := range []partsCase{
		{"a pointer", marshalGob, near, []string{"City.Near{key}.Near{key} (*City): encountered a cycle: it leads back to City"}},
		{"a key and its value", marshalGob, roads, []string{"City.Roads{key} (*City): encountered a cycle", "City.Roads[…].From (*City): encountered a cycle"}},
		{"a struct", marshalGob, pairs, []string{"City.Pairs{key}.City (*City): encountered a cycle"}},
		{"an unexported field", marshalGob, private, nil},
		{"a refused type of key", json.Marshal, near, append([]string{nearKey}, emptyMaps[min(1, len(emptyMaps)):]...)},
		{"a skipped field", json.Marshal, skipped, append([]string{"City.Score "}, emptyMaps...)},
		{"a marshaler stops it", json.Marshal, town.Near, nil},
		{"a cycle that is also a key", json.Marshal, Box{[]any{map[*Node]bool{tree: true}, tree}}, []string{
			"Box.Any.([]any)[1].(Node).Children[0].Parent ", "Box.Any.([]any)[1].(Node).Children[1].Parent ",
			"Box.Any.([]any)[0]" + nodeKey,
		}},
	} {
		t.Run(c.name, c.run)
	}
}
