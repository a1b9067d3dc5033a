// Package cache keeps values as JSON.
package cache

import "encoding/json"

type Store struct{ entries map[string][]byte }

func New() *Store { return &Store{entries: map[string][]byte{}} }

func (s *Store) Set(key string, value any) error {
	data, err := json.Marshal(value)
	s.entries[key] = data
	return err
}
