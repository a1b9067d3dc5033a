package render

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf16"
)

// The constants of the line hash of GitHub's code scanning.
const (
	lineHashWindow = 100 // UTF-16 units
	lineHashBase   = 37
	lineHashEOF    = math.MaxUint16
)

var dropBlanks = strings.NewReplacer("\r\n", "\n", "\r", "\n", " ", "", "\t", "")

// lineHashes returns the primaryLocationLineHash of each line of a text. GitHub's upload action computes it too, and warns of any other value.
// It is a polynomial of the first units from the line's start on, without blanks, and a count that tells equal hashes apart.
func lineHashes(text string) (hashes []string) {
	units := append(utf16.Encode([]rune(dropBlanks.Replace(text))), lineHashEOF)
	padded := append(units, make([]uint16, lineHashWindow)...)
	seen := make(map[uint64]int)
	for start := range units {
		if start > 0 && units[start-1] != '\n' {
			continue
		}
		var hash uint64
		for _, unit := range padded[start : start+lineHashWindow] {
			hash = hash*lineHashBase + uint64(unit)
		}
		seen[hash]++
		hashes = append(hashes, fmt.Sprintf("%x:%d", hash, seen[hash]))
	}
	return hashes
}
