package shelf

import "encoding/json"

type Shelf interface{ Keep(key string, v any) error }

type disk struct{ data []byte }

func (d *disk) Keep(_ string, v any) (err error) {
	if _, ok := v.(error); !ok {
		d.data, err = json.Marshal(v)
	}
	return err
}

type logging struct{ next Shelf }

func (l logging) Keep(key string, v any) error { return l.next.Keep(key, v) }

func New() Shelf { return logging{&disk{}} }

// Unused is never wired, as a mock is not.
type Unused struct{}

func (Unused) Keep(string, any) error { return nil }

type Cache interface{ Put(v any) error }

type remote struct{}

func (remote) Put(v any) error {
	_, err := json.Marshal(v)
	return err
}

type memory struct{ last any }

func InMemory() Cache { return new(memory) }

func (m *memory) Put(v any) error {
	m.last = v
	return nil
}
