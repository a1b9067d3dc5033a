package unit

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"fmt"
	"go/token"
	"go/types"
	"os"

	"golang.org/x/tools/go/gcexportdata"
)

// An archive is the file that go vet hands from a package to its importers. Only the build that wrote it reads it.
// It holds the length of the export data, that data, and the facts as a gob if there are any.

const lengthBytes = 8

func writeArchive(file string, fset *token.FileSet, pkg *types.Package, facts told) error {
	archive := bytes.NewBuffer(make([]byte, lengthBytes))
	if err := gcexportdata.Write(archive, fset, pkg); err != nil {
		return err
	}
	binary.BigEndian.PutUint64(archive.Bytes(), uint64(archive.Len()-lengthBytes))
	if facts.Package != nil || len(facts.Objects) > 0 {
		if err := gob.NewEncoder(archive).Encode(facts); err != nil {
			return err
		}
	}
	return os.WriteFile(file, archive.Bytes(), 0o600)
}

func readArchive(file string) (exportData []byte, facts told, err error) {
	archive, err := os.ReadFile(file)
	if err != nil {
		return nil, told{}, err
	}
	if len(archive) < lengthBytes || binary.BigEndian.Uint64(archive) > uint64(len(archive)-lengthBytes) {
		return nil, told{}, fmt.Errorf("%s is damaged; \"go clean -cache\" removes it", file)
	}
	length, rest := binary.BigEndian.Uint64(archive), archive[lengthBytes:]
	if length < uint64(len(rest)) {
		err = gob.NewDecoder(bytes.NewReader(rest[length:])).Decode(&facts)
	}
	return rest[:length], facts, err
}
