package catalog

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// logSetup is what a dependency uses of the loggers' libraries. Its own logs are no concern of its users,
// but a function of its that installs or returns a logger decides the format of theirs.
type logSetup struct {
	json       map[types.Object][]string // each with its families
	text       []types.Object
	installers []types.Object
}

// noteInstaller records the use of a function that sets the default logger, or that another dependency says installs one.
func (c *Catalog) noteInstaller(x *index.Index, id *ast.Ident, used types.Object) {
	fn, ok := used.(*types.Func)
	if !ok || fn.Signature().Recv() != nil {
		return
	}
	if c.Models.Of(fn.Pkg()).Logs {
		if c.setsDefaultLogger(fn.Signature()) && !x.InTest(id.Pos()) {
			c.setup.installers = append(c.setup.installers, fn)
		}
		return
	}
	if _, makesJSON := c.Note(fn, summary.JSONLogs); !makesJSON || c.setup.json[fn] != nil || x.InTest(id.Pos()) {
		return
	}
	for _, note := range c.Notes(fn) {
		if note.Topic == summary.JSONLogs {
			c.Program.Add(note)
			c.noteFormat(fn, model.Switch{Logger: model.Logger(note.Subject), JSON: true})
		}
	}
	if !shape.HasResult(fn.Signature(), c.Models.IsLogger) {
		c.setup.installers = append(c.setup.installers, fn)
	}
}

// setsDefaultLogger reports whether a function of a logging library takes one logger, and returns none.
func (c *Catalog) setsDefaultLogger(sig *types.Signature) bool {
	if sig.Variadic() || sig.Params().Len() != 1 {
		return false
	}
	return shape.HasParam(sig, c.Models.IsLogger) && !shape.HasResult(sig, c.Models.IsLogger)
}

func (c *Catalog) noteFormat(used types.Object, s model.Switch) {
	if s.JSON {
		c.setup.json[used] = append(c.setup.json[used], string(s.Logger))
	} else if s.Logger != "" {
		c.setup.text = append(c.setup.text, used)
	}
}

// TellInstalledLogs marks a dependency's exported functions that install or return a logger, and make only ones that write JSON.
func (c *Catalog) TellInstalledLogs(x *index.Index) {
	if c.Own || len(c.setup.json) == 0 || c.Program.HasAny(summary.Silenced) {
		return
	}
	entriesOf := func(objects ...types.Object) (all []string) {
		for _, obj := range objects {
			for _, user := range x.Users(obj) {
				entries, _ := x.Entries([]*index.Decl{user})
				all = append(all, entries...)
			}
		}
		return all
	}
	text, installing := entriesOf(c.setup.text...), entriesOf(c.setup.installers...)
	for maker, families := range c.setup.json {
		for _, entry := range entriesOf(maker) {
			fn := x.Pkg.Scope().Lookup(entry[strings.LastIndex(entry, ".")+1:]).(*types.Func)
			handsOver := slices.Contains(installing, entry) || shape.HasResult(fn.Signature(), c.Models.IsLogger)
			if !handsOver || slices.Contains(text, entry) {
				continue
			}
			for _, family := range families {
				c.Tell(fn, summary.Note{Topic: summary.JSONLogs, Subject: family})
			}
		}
	}
}
