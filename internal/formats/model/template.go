package model

import (
	"go/ast"
	"go/constant"
	"go/types"
	"regexp"
	"strings"
	"text/template/parse"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

func htmlTemplate() Library {
	const pkg = "html/template"
	return Library{Modelled: []string{pkg}, Rows: rows(pkg, codec.HTMLTemplate, entry{"Template.Execute", 1})}
}

// ScriptValues returns the parts of its data that a template writes into a script as JSON, each as a list of names:
// none for {{.}}, and A, B for {{.A.B}}. It finds them only if the template is parsed from a constant in view.
// valueOf returns the one expression that a variable is given, or nil.
func ScriptValues(info *types.Info, template ast.Expr, valueOf func(*ast.Ident) ast.Expr) (values [][]string) {
	tree := parse.New("")
	tree.Mode = parse.SkipFuncCheck
	if _, err := tree.Parse(templateText(info, template, valueOf), "", "", map[string]*parse.Tree{}); err != nil {
		return nil // the program gets that error itself
	}
	var before strings.Builder
	for _, node := range tree.Root.Nodes {
		switch node := node.(type) {
		case *parse.TextNode:
			before.Write(node.Text)
		case *parse.ActionNode:
			if names, ok := plainValue(node.Pipe); ok && awaitsValue(before.String()) {
				values = append(values, names)
			}
			before.WriteString("x")
		}
	}
	return values
}

// templateText returns the text in template.Must(template.New(name).Parse(text)), or "".
func templateText(info *types.Info, expr ast.Expr, valueOf func(*ast.Ident) ast.Expr) (text string) {
	for range bound.Levels {
		if name, ok := expr.(*ast.Ident); ok {
			expr = valueOf(name)
		}
		call, ok := expr.(*ast.CallExpr)
		if !ok || typeutil.StaticCallee(info, call) == nil {
			return ""
		}
		switch typeutil.StaticCallee(info, call).FullName() {
		case "html/template.New":
			return text
		case "html/template.Must":
			expr = call.Args[0]
			continue
		case "(*html/template.Template).Parse":
			given := info.Types[call.Args[0]].Value
			if given == nil || text != "" {
				return ""
			}
			text = constant.StringVal(given)
		case "(*html/template.Template).Funcs", "(*html/template.Template).Option":
		default:
			return ""
		}
		method, ok := call.Fun.(*ast.SelectorExpr)
		if !ok {
			return ""
		}
		expr = method.X
	}
	return ""
}

func plainValue(pipe *parse.PipeNode) (names []string, ok bool) {
	if len(pipe.Decl) > 0 || len(pipe.Cmds) != 1 || len(pipe.Cmds[0].Args) != 1 {
		return nil, false
	}
	switch arg := pipe.Cmds[0].Args[0].(type) {
	case *parse.DotNode:
		return nil, true
	case *parse.FieldNode:
		return arg.Ident, true
	}
	return nil, false
}

// awaitsValue reports whether HTML ends within a script, outside its strings and comments, where an expression may start.
func awaitsValue(html string) bool {
	html = strings.ToLower(html)
	start := strings.LastIndex(html, "<script")
	if start < 0 || strings.Contains(html[start:], "</script") {
		return false
	}
	attributes, script, isOpen := strings.Cut(html[start:], ">")
	isJS := !strings.Contains(attributes, "type=") || regexp.MustCompile(`javascript|json|module`).MatchString(attributes)
	if !isOpen || !isJS {
		return false
	}
	// What is left of a quote or a slash, once whole strings and comments are gone, may start one, or a regular expression.
	code := regexp.MustCompile(`(?s)"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|//[^\n]*\n|/\*.*?\*/`).ReplaceAllString(script, " ")
	return !strings.ContainsAny(code, "\"'`/")
}
