// Package yaml stands in for the library, with the names that the fixtures use.
package yaml

func Marshal(in any) ([]byte, error)     { return nil, nil }
func Unmarshal(in []byte, out any) error { return nil }
