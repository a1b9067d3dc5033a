package vettool

import (
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"strings"
)

// printVersion answers -V=full. The answer is part of each cache key, so it stands for this very program, and for the cache's scope.
// Each run of go vet waits for it, and two checksums tell builds apart in a fraction of the time of a cryptographic hash.
func printVersion(scope string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	program, err := os.Open(self)
	if err != nil {
		return err
	}
	defer func() { _ = program.Close() }() // it is only read
	first, second := crc32.NewIEEE(), crc32.New(crc32.MakeTable(crc32.Castagnoli))
	if _, err := io.Copy(io.MultiWriter(first, second), io.MultiReader(program, strings.NewReader(scope))); err != nil {
		return err
	}
	_, err = fmt.Printf("serialvet version devel buildID=%x\n", second.Sum(first.Sum(nil)))
	return err
}
