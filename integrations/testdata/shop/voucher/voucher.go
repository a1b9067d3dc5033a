// Package voucher writes a type that does not come back. Importers learn of its methods, its fields and this end of the trip.
package voucher

import (
	"encoding/json"
	"regexp"
	"strconv"
)

type Amount struct{ Cents int }

func (a Amount) MarshalText() ([]byte, error) { return []byte(strconv.Itoa(a.Cents)), nil }

type Voucher struct {
	Worth   Amount
	Extras  map[string]any
	applies *regexp.Regexp
}

func New(pattern string) *Voucher { return &Voucher{applies: regexp.MustCompile(pattern)} }

func (v *Voucher) Applies(sku string) bool { return v.applies.MatchString(sku) }

func (v *Voucher) Uses() int { return v.Extras["uses"].(int) }

func Save(v *Voucher) ([]byte, error) { return json.Marshal(v) }

// Campaign is handed over only by an importer.
type Campaign struct {
	Name string `json:"name"`
	Stop chan bool
}
