package summary

import (
	"encoding/json"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/snapshot"
)

const endOfTable = "\f"

type row interface {
	snapshot.Type | wireSym | wireValue | wireSummary | wireRecord
}

func writeTable[R row](text *strings.Builder, table []R) {
	encoder := json.NewEncoder(text)
	for i := range table {
		if err := encoder.Encode(&table[i]); err != nil {
			panic(err) // these types hold only strings and numbers
		}
	}
	text.WriteString(endOfTable)
}

// rows are a table that is still text.
type rows[R row] []string

// cutTable takes the next table from the text of a document.
func cutTable[R row](text *string) rows[R] {
	table, rest, _ := strings.Cut(*text, endOfTable)
	*text = rest
	lines := strings.Split(table, "\n")
	return lines[:len(lines)-1]
}

// at decodes the row of a number from 1.
func (table rows[R]) at(n int) (decoded R) {
	if err := json.Unmarshal([]byte(table[n-1]), &decoded); err != nil {
		panic(err) // the host has checked the fact
	}
	return decoded
}
