// rstudio/platform-lib#249: a result is cached with its error.
//
// Fault: Err
// Prints: type not registered
package main

import (
	"context"
	"encoding/gob"
	"fmt"
	"io"
)

type CacheReturn struct {
	Value any
	Err   error
}

type FileCache interface {
	Get(ctx context.Context) *CacheReturn
}

type fileCache struct{}

func (fileCache) Get(ctx context.Context) *CacheReturn {
	if err := ctx.Err(); err != nil {
		return &CacheReturn{Err: fmt.Errorf("waiting: %w", err)}
	}
	return &CacheReturn{Value: "text"}
}

type MemoryBacked struct {
	files FileCache
}

func put(item *CacheReturn) error {
	return gob.NewEncoder(io.Discard).Encode(item)
}

func (m MemoryBacked) Get(ctx context.Context) *CacheReturn {
	item := m.files.Get(ctx)
	if err := put(item); err != nil {
		fmt.Println("caching:", err)
	}
	return item
}

func main() {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	MemoryBacked{fileCache{}}.Get(ctx)
}
