package model

type Price struct{ Cents int }

func (Price) MarshalText() ([]byte, error) { return []byte("free"), nil }

type Offer struct {
	Price Price
	Stock int `json:",omitempty"`
}

// Settings have an option for one run, and a mark that is meant to last.
type Settings struct {
	Name      string
	SkipCheck bool `json:"-"`
	Approved  bool `json:"-"`
}

func (s *Settings) Approve() { s.Approved = true }
