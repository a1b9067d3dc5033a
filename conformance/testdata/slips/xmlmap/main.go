// A feed item has a map of attributes.
//
// Fault: Attributes
// Prints: xml: unsupported type
package main

import (
	"encoding/xml"
	"fmt"
)

type Item struct {
	Title      string            `xml:"title"`
	Attributes map[string]string `xml:"attributes"`
}

func main() {
	_, err := xml.Marshal(Item{"a", map[string]string{"lang": "en"}})
	fmt.Println(err)
}
