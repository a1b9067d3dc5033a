// A category points back at its parent.
//
// Fault: Parent
// Prints: encountered a cycle
package main

import (
	"encoding/json"
	"fmt"
)

type Category struct {
	Name     string
	Parent   *Category
	Children []*Category
}

func (c *Category) Add(name string) {
	c.Children = append(c.Children, &Category{Name: name, Parent: c})
}

func main() {
	root := &Category{Name: "all"}
	root.Add("books")
	_, err := json.Marshal(root)
	fmt.Println(err)
}
