package unit

import "bytes"

// withoutBodies returns Go source in which only the line ends are left of each declared function's body.
// It is for code that is known to compile, of which the outline is wanted: the parser would take most of its time on those.
func withoutBodies(source []byte) []byte {
	kept := make([]byte, 0, len(source)/2)
	depth, inFunc, inBody, from := 0, false, false, 0
	for i := 0; i < len(source); i = endOfToken(source, i) {
		switch source[i] {
		case '\n':
			if depth == 0 {
				inFunc = bytes.HasPrefix(source[i+1:], []byte("func "))
			}
		case '(', '[':
			depth++
		case '{':
			if depth == 0 && inFunc && !endsInTypeKeyword(source[:i]) {
				kept, from, inBody = append(kept, source[from:i+1]...), i+1, true
			}
			depth++
		case ')', ']', '}':
			depth--
			if depth == 0 && inBody {
				for range bytes.Count(source[from:i], []byte("\n")) {
					kept = append(kept, '\n')
				}
				from, inBody = i, false
			}
		}
	}
	return append(kept, source[from:]...)
}

// endsInTypeKeyword reports whether a brace after some source would open the type of a result:
//
//	func done() <-chan struct{} {
func endsInTypeKeyword(source []byte) bool {
	source = bytes.TrimRight(source, " ")
	return bytes.HasSuffix(source, []byte("struct")) || bytes.HasSuffix(source, []byte("interface"))
}

// endOfToken returns the offset after the comment or literal that starts at i, or else after that byte. A line end is no part of a comment.
func endOfToken(source []byte, i int) int {
	after := func(start int, end string) int {
		text, _, _ := bytes.Cut(source[start:], []byte(end))
		return start + len(text) + len(end)
	}
	switch c := source[i]; {
	case c == '`':
		return after(i+1, "`")
	case c == '"' || c == '\'':
		for i++; i < len(source) && source[i] != c; i++ {
			if source[i] == '\\' {
				i++
			}
		}
	case c != '/':
	case bytes.HasPrefix(source[i:], []byte("//")):
		return after(i, "\n") - 1
	case bytes.HasPrefix(source[i:], []byte("/*")):
		return after(i+2, "*/")
	}
	return i + 1
}
