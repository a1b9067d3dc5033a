// Package cache has one cache that encodes and one that does not.
package cache

import (
	"io"

	"example.com/shop/wire"
)

type Remote struct{ Out io.Writer }

func (r *Remote) Set(_ string, v any) { _ = wire.Write(r.Out, v) }

type Memory map[string]any

func (m Memory) Set(key string, v any) { m[key] = v }
