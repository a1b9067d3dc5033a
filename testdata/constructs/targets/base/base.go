package base

import "fmt"

type Common struct{ method string }

func New() Common { return Common{"GET"} }

type Request struct {
	Name  string
	Shape fmt.Stringer `json:"shape"`
}
