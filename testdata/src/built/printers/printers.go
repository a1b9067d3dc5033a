package printers

import (
	"encoding/json"
	"fmt"
)

type Printer struct{ asJSON bool }

func NewJSON() *Printer { return &Printer{asJSON: true} }
func NewText() *Printer { return &Printer{} }

func (p *Printer) Print(v any) ([]byte, error) {
	if p.asJSON {
		return json.Marshal(v)
	}
	return fmt.Append(nil, v), nil
}
