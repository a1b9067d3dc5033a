// Package store has a sink that only a directive can show.
package store

type Store interface {
	//serialvet:encodes value gob
	Put(key string, value any) error
}
