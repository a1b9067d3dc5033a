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

type Key interface{ Sign() }

// Each of these is written with a Key, which no decoder can make.
type (
	Device struct {
		Key Key `json:",omitempty"`
	}
	Token struct {
		Key Key `json:",omitempty"`
	}
	Seal struct{ Key Key }
)

type Prefs struct {
	Device Device
	Seal   Seal
}

func Signed(k Key) (Prefs, Token) { return Prefs{Device{Key: k}, Seal{Key: k}}, Token{Key: k} }
