package migrate

import (
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// A kind is a kind of change, with its heading.
type kind struct{ name, effect, title string }

// The effects, as -format json gives them.
const (
	fails   = "fails"
	written = "written"
	read    = "read"
)

var headings = map[string]string{fails: "Would fail", written: "Would be written otherwise", read: "Would be read otherwise"}

// kinds has the worst first.
var kinds = []kind{
	{codec.ChangeDuration, fails, "a time.Duration"},
	{codec.ChangeOpaque, fails, "a struct with no exported field"},
	{codec.ChangeDeclaration, fails, "a tag or a declaration that v2 rejects"},
	{codec.ChangeMarshaler, written, "a marshaler that is now called"},
	{codec.ChangeBytes, written, "bytes"},
	{codec.ChangeMember, written, "another name or form"},
	{codec.ChangeOmitZero, written, "omitempty on a number or a truth value"},
	{codec.ChangeOmitEmpty, written, "omitempty on what may come out empty"},
	{codec.ChangeNil, written, "a nil slice or map"},
	{codec.ChangeAccepted, written, "what fails today"},
	{codec.ChangeReadBytes, read, "bytes"},
	{codec.ChangeReadMember, read, "another name, form or unmarshaler"},
	{codec.ChangeCase, read, "case now counts"},
}

func rank(name string) int {
	return slices.IndexFunc(kinds, func(k kind) bool { return k.name == name })
}

// A note is a change that no type shows.
type note struct {
	Change string `json:"change"`
	Option string `json:"option"`
}

var dataNotes = []note{
	{"duplicate names in an object are an error", "jsontext.AllowDuplicateNames(true)"},
	{"invalid UTF-8 is an error", "jsontext.AllowInvalidUTF8(true)"},
	{"<, > and & are not escaped, nor U+2028 and U+2029", "jsontext.EscapeForHTML(true), jsontext.EscapeForJS(true)"},
	{"escapes in a marshaler's output are rewritten", "jsontext.PreserveRawStrings(true)"},
	{"the keys of a map come in any order", "json.Deterministic(true)"},
	{"omitempty goes by what a marshaler writes", "jsonv1.OmitEmptyWithLegacySemantics(true)"},
	{"input must match the case of a tag's name too", "json.MatchCaseInsensitiveNames(true)"},
	{"null clears a target, and a filled one is merged otherwise", "jsonv1.MergeWithLegacySemantics(true)"},
	{"input for an array must have its length", "jsonv1.UnmarshalArrayFromAnyLength(true)"},
	{"times and base64 are parsed strictly", "jsonv1.ParseTimeWithLooseRFC3339(true), jsonv1.ParseBytesWithLooseRFC4648(true)"},
	{"errors have other types and texts, and end decoding at once", "jsonv1.ReportErrorsWithLegacySemantics(true)"},
}
