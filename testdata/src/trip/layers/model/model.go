package model

type Price struct{ Cents int }

func (Price) MarshalText() ([]byte, error) { return []byte("free"), nil }

type Offer struct {
	Price Price
	Stock int `json:",omitempty"`
}
