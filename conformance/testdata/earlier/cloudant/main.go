// IBM/cloudant-go-sdk#122: a document writes its properties, and does not read them.
//
// Fault: Document
// Prints: value <nil>
// Missed: no rule compares the keys that a marshaler writes with those that are read
package main

import (
	"encoding/json"
	"fmt"
)

type Document struct {
	ID         *string `json:"_id,omitempty"`
	properties map[string]any
}

func (d *Document) SetProperty(key string, v any) {
	if d.properties == nil {
		d.properties = map[string]any{}
	}
	d.properties[key] = v
}

func (d *Document) Property(key string) any {
	return d.properties[key]
}

func (d *Document) MarshalJSON() ([]byte, error) {
	m := map[string]any{}
	for key, v := range d.properties {
		m[key] = v
	}
	if d.ID != nil {
		m["_id"] = d.ID
	}
	return json.Marshal(m)
}

func main() {
	id := "1"
	d := &Document{ID: &id}
	d.SetProperty("value", "abcd")
	data, err := json.Marshal(d)
	if err != nil {
		panic(err)
	}
	var back Document
	if err := json.Unmarshal(data, &back); err != nil {
		panic(err)
	}
	fmt.Println("value", back.Property("value"))
}
