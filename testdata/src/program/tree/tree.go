package tree

type Node struct {
	Name     string
	Parent   *Node
	Children []*Node
}

func Build(names []string) *Node {
	root := new(Node)
	for _, name := range names {
		child := &Node{Name: name}
		root.Children = append(root.Children, child)
		child.Parent = root
	}
	return root
}

type Skipped struct {
	Parent   *Skipped `json:"-"`
	Children []*Skipped
}

func BuildSkipped(names []string) *Skipped {
	root := new(Skipped)
	for range names {
		root.Children = append(root.Children, &Skipped{Parent: root})
	}
	return root
}

type Leaf struct {
	Size int
	kind string
}

func NewLeaf(kind string) Leaf { return Leaf{Size: 1, kind: kind} }
