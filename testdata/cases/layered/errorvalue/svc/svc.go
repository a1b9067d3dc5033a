package svc

import "fmt"
import "cases/layered/errorvalue/e"

type Q struct{ Match func() }

func Find(q Q) error { return fmt.Errorf("find: %w", e.Wrap("x", q)) }
