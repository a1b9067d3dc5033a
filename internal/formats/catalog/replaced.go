package catalog

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"unicode"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// builtInKeys are those of the attributes that slog adds itself.
var builtInKeys = []string{"time", "level", "msg", "source"}

// partOfKey starts a replaced key that may be any part of the real one, in any case.
const partOfKey = "*"

// noteHarmless reports whether a hook, such as slog's ReplaceAttr, leaves values alone but for those under some keys. It records those keys.
func (c *Catalog) noteHarmless(x *index.Index, id *ast.Ident, s model.Switch) bool {
	body := x.FuncBody(x.GivenTo(id))
	tests, harmless := s.Harmless(x.Info, body)
	if !harmless || x.InTest(id.Pos()) {
		return harmless
	}
	for _, test := range tests {
		keys := []string{exactKey(x.Info, test)}
		if keys[0] == "" {
			keys = wordsFor(x, body)
		}
		for _, key := range keys {
			if !slices.Contains(builtInKeys, strings.TrimPrefix(key, partOfKey)) {
				c.Program.Add(summary.Note{Topic: summary.Replaced, Subject: s.Package, Detail: key})
			}
		}
	}
	return true
}

// exactKey returns the constant that a test compares the key itself with, or "".
func exactKey(info *types.Info, test ast.Expr) string {
	if comparison, ok := ast.Unparen(test).(*ast.BinaryExpr); ok {
		if _, isPlain := comparison.X.(*ast.SelectorExpr); !isPlain {
			return ""
		}
		test = comparison.Y
	}
	if key := info.Types[test].Value; key != nil && key.Kind() == constant.String {
		return constant.StringVal(key)
	}
	return ""
}

// wordsFor returns the words in the strings of a hook's declaration and of all that it uses. Its table or pattern is among them.
func wordsFor(x *index.Index, body *ast.BlockStmt) (words []string) {
	work, seen := []ast.Node{body}, map[ast.Node]bool{}
	for i := 0; i < len(work); i++ {
		for n := range ast.Preorder(work[i]) {
			if from := sourceOf(x, n); from != nil && !seen[from] {
				seen[from], work = true, append(work, from)
			}
			words = append(words, wordsIn(x.Info, n)...)
		}
	}
	return words
}

// sourceOf returns the declaration or the only value of a name, or nil.
func sourceOf(x *index.Index, n ast.Node) ast.Node {
	name, ok := n.(*ast.Ident)
	if !ok || x.Info.Uses[name] == nil {
		return nil
	}
	if d := x.Decl(x.Info.Uses[name]); d != nil {
		return d.Node
	}
	if only := x.OnlyValueOf(name); only != nil {
		return only
	}
	return nil
}

func wordsIn(info *types.Info, n ast.Node) (words []string) {
	e, _ := n.(ast.Expr)
	text := info.Types[e].Value
	if text == nil || text.Kind() != constant.String {
		return nil
	}
	plain := strings.TrimPrefix(strings.ToLower(constant.StringVal(text)), "(?i)")
	for word := range strings.FieldsFuncSeq(plain, func(r rune) bool { return !unicode.IsLetter(r) && r != '_' && r != '-' }) {
		words = append(words, partOfKey+word)
	}
	return words
}

// MayReplace reports whether the program may replace what a target's library is given under a key, which is "" if it is not known.
func (c *Catalog) MayReplace(t summary.Target, key string) bool {
	return slices.ContainsFunc(c.Program.About(summary.Replaced, t.Library), func(replaced summary.Note) bool {
		part, isPart := strings.CutPrefix(replaced.Detail, partOfKey)
		return key == "" || strings.EqualFold(key, part) || isPart && strings.Contains(strings.ToLower(key), part)
	})
}

// A Setting is the use of a switch that puts a library out of force.
type Setting struct {
	// Name is as in "slog.HandlerOptions.ReplaceAttr", and Function is where it is used.
	Name, Function string
	// Pos is valid if that is in this package.
	Pos token.Pos
}

// SettingOf returns what has put a target's library out of force. It is zero if that is the lack of a setting.
func (c *Catalog) SettingOf(t summary.Target) Setting {
	for _, mark := range []string{t.Library, t.Pending.Of(summary.Unchanged)} {
		for _, note := range slices.Concat(c.Program.About(summary.Silenced, mark), c.inTests.About(summary.Silenced, mark)) {
			if note.Detail != "" {
				return Setting{note.Detail, note.Function, c.settings[note.Detail]}
			}
		}
	}
	return Setting{}
}
