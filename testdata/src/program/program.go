// Package program has the faults that no type shows by itself.
package program

import (
	"encoding/json"

	"program/tree"
)

func treeFromAnotherPackage(names []string) {
	json.Marshal(tree.Build(names)) // want `fails on tree.Node.*Parent .*cycle that it forms with Node.Children`
}

func nodeWithoutFamily() { json.Marshal(&tree.Node{Name: "alone"}) }

func parentIsLeftOut(names []string) { json.Marshal(tree.BuildSkipped(names)) }

type Author struct{ Posts []*Post }

type Post struct{ Author *Author }

func onlyOneWay(a *Author, p *Post) {
	json.Marshal(&Post{Author: a})
	json.Marshal(&Author{Posts: []*Post{p}})
}

type Folder struct {
	Up    *Folder
	Named map[string]*Folder
}

func (f *Folder) Add(name string) { f.Named[name] = &Folder{Up: f} }

func (f *Folder) detach() {
	f.Up = nil
	for _, below := range f.Named {
		below.detach()
	}
}

func Save(f *Folder) { json.Marshal(f) } // want `fails on Folder.Up `

func SaveDetached(f *Folder) {
	f.detach()
	json.Marshal(f)
}

type Shelf struct {
	Number int
	label  string
	weight int
}

func (s Shelf) Heavy() bool { return s.weight > 10 }

func setAndNeverRead(label string) {
	json.Marshal(Shelf{Number: 1, label: label}) // want `loses Shelf.label .*capital letter`
}

type Order struct{ Product string }

func CopiedFromAnotherStruct(o Order) {
	json.Marshal(Shelf{label: o.Product}) // want `loses Shelf.label `
}

type Key struct {
	Kind string
	id   string
}

func readAsAMapKey(id string, seen map[Key]bool) {
	key := Key{id: id}
	seen[key] = true
	json.Marshal(key)
}

func setAndRead() { json.Marshal(Shelf{Number: 1, weight: 2}) }

func NotSetOnTheWay(s Shelf) { json.Marshal(s) }

func writeOnlyInAnotherPackage() {
	json.Marshal(tree.NewLeaf("oak")) // want `loses tree.Leaf.kind `
}
