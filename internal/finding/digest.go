package finding

import (
	"crypto/sha256"
	"encoding/hex"
)

// A Digest identifies the text of a file.
type Digest string

// DigestOf returns the digest of a text.
func DigestOf(text []byte) Digest {
	sum := sha256.Sum256(text)
	return Digest(hex.EncodeToString(sum[:]))
}
