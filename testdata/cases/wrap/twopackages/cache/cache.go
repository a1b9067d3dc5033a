package cache

import (
	"cases/wrap/twopackages/codec"
)

type Cache struct{ last []byte }

func (c *Cache) Put(key string, value any) (err error) {
	c.last, err = codec.Pack(value)
	return err
}
