package render

import (
	"strings"
	"testing"
)

// The expected values are what the upload action of github/codeql-action computes for these texts.
func TestLineHashes(t *testing.T) {
	for text, want := range map[string]string{
		"\uFEFFpackage p\r\n\r\n\t// é 😀\nvar x = 1\n":              "49c61c9de493aba9:1 e29339a1d6a8edc4:1 c7272e5e0749caea:1 836af93fb4e2d8dc:1 c129715d7a2bc9a3:1",
		strings.Repeat("x := "+strings.Repeat("1 + ", 60)+"1\n", 2): "85b3592e93476244:1 85b3592e93476244:2 c129715d7a2bc9a3:1",
	} {
		if got := strings.Join(lineHashes(text), " "); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
