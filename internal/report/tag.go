package report

import (
	"go/ast"
	"reflect"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// SkipTag returns the edit that skips a field under the keys. It reports false if there is nothing to add, or the tag cannot take one.
func SkipTag(decl *ast.Field, keys []string) (analysis.TextEdit, bool) {
	tag := tagOf(decl)
	for _, key := range keys {
		next, ok := withSkip(tag, key)
		if !ok && reflect.StructTag(tag).Get(key) != "-" {
			return analysis.TextEdit{}, false
		}
		tag = next
	}
	edit := analysis.TextEdit{Pos: decl.End(), End: decl.End(), NewText: []byte(" " + quoteTag(tag))}
	if decl.Tag != nil {
		edit.Pos, edit.NewText = decl.Tag.Pos(), []byte(quoteTag(tag))
	}
	return edit, tag != tagOf(decl)
}

func tagOf(decl *ast.Field) string {
	if decl.Tag == nil {
		return ""
	}
	tag, _ := strconv.Unquote(decl.Tag.Value) // it has been parsed
	return tag
}

func quoteTag(tag string) string {
	if strconv.CanBackquote(tag) {
		return "`" + tag + "`"
	}
	return strconv.Quote(tag)
}

// withSkip returns a tag that skips the field under one key. ok is false if the tag
// gives the field a name, and so means it to be sent, or is too broken to extend.
func withSkip(tag, key string) (next string, ok bool) {
	old, present := reflect.StructTag(tag).Lookup(key)
	switch name, _, _ := strings.Cut(old, ","); {
	case !present:
		next = strings.TrimLeft(strings.TrimRight(tag, " ")+" "+key+`:"-"`, " ")
	case name == "":
		next = strings.Replace(" "+tag, " "+key+":"+strconv.Quote(old), " "+key+`:"-"`, 1)[1:]
	default:
		return tag, false
	}
	return next, reflect.StructTag(next).Get(key) == "-"
}
