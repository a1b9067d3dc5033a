package codec

import (
	"slices"
	"strings"
	"unicode"
)

// A v2Tag is a json tag as encoding/json/v2 reads it.
type v2Tag struct {
	name                                              string
	embed, omitZero, omitEmpty, quoted, format, cased bool
	malformed                                         bool
}

func parseV2Tag(text string) v2Tag {
	name, options, hasOptions := strings.Cut(text, ",")
	tag := v2Tag{name: name}
	if strings.ContainsAny(name, "\\'\"`") {
		tag.name, tag.malformed = leadingWord(name), true
	}
	if !hasOptions {
		return tag
	}
	var seen []string
	for option := range strings.SplitSeq(options, ",") {
		if tag.format {
			break // a quoted format may hold commas, and the struct is rejected anyway
		}
		word := leadingWord(option)
		rest := option[len(word):]
		wellFormed := word != "" && rest == ""
		switch word {
		case "embed":
			tag.embed = true
		case "omitzero":
			tag.omitZero = true
		case "omitempty":
			tag.omitEmpty = true
		case "string":
			tag.quoted = true
		case "case":
			wellFormed = rest == ":ignore" || rest == ":strict"
			tag.cased = wellFormed
		case "format":
			value, ok := strings.CutPrefix(rest, ":")
			isQuoted := len(value) > 2 && value[0] == '\''
			wellFormed = ok && (leadingWord(value) != "" || isQuoted)
			tag.format = wellFormed
		default:
			switch strings.ToLower(strings.ReplaceAll(word, "_", "")) {
			case "embed", "omitzero", "omitempty", "string", "case", "format":
				wellFormed = false
			}
		}
		tag.malformed = tag.malformed || !wellFormed || slices.Contains(seen, word)
		seen = append(seen, word)
	}
	return tag
}

// leadingWord returns the identifier that s starts with, if any.
func leadingWord(s string) string {
	for i, r := range s {
		mayStart := r == '_' || unicode.IsLetter(r)
		if !mayStart && (i == 0 || !unicode.IsNumber(r)) {
			return s[:i]
		}
	}
	return s
}
