package api

import "encoding/json"

type Clip struct {
	Title  string   `json:"title,omitempty"`
	Always []string `json:"-"`
}

func (c *Clip) MarshalJSON() ([]byte, error) {
	type plain Clip
	return withEmpty(plain(*c), c.Always)
}

type Reel struct {
	Title  string   `json:"title,omitempty"`
	Always []string `json:"-"`
}

func (r *Reel) MarshalJSON() ([]byte, error) {
	type plain Reel
	return withEmpty(plain(*r), r.Always)
}

func withEmpty(v any, names []string) ([]byte, error) {
	text, err := json.Marshal(v)
	for _, name := range names {
		text = append(text[:len(text)-1], `,"`+name+`":""}`...)
	}
	return text, err
}
