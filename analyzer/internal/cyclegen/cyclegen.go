// Package cyclegen generates small Go programs that are rich in cycles, to try whether an analysis ends.
//
// The programs compile, but are never run: most would not end. The package knows nothing of the analyzer.
package cyclegen

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
)

const (
	functions     = 3
	maxStatements = 6
)

// A Program is a library, and an application that imports it.
type Program struct{ Lib, App string }

// Generate returns the program of that index, whose library has the given import path and is named lib.
func Generate(seed uint64, index int, libPath string) Program {
	g := &generator{random: rand.New(rand.NewPCG(seed, uint64(index)))}
	lib := "package lib\n" + imports + g.declarations()
	g.lib = "lib."
	app := fmt.Sprintf("package app\nimport %q\n%s%s", libPath, imports, g.application())
	return Program{lib, app}
}

type generator struct {
	random *rand.Rand
	// lib qualifies the library's names.
	lib string
	// depth counts the statements around the one being written.
	depth int
}

func (g *generator) declarations() string {
	text := sharedDeclarations
	for i, receiver := range []string{"p", "q"} {
		self := fmt.Sprint("Node", i)
		text += fmt.Sprintf("type %s struct {\nAny any\nNext *Node0\nMap map[string]any\nList []any\nFunc func(any) any\nPeer Visitor\nhidden any\n%s\n}\n",
			self, strings.ReplaceAll(g.oneOf(extraFields), "SELF", self))
		text += g.function("(" + receiver + " *" + self + ") Visit(a any) any")
		if g.random.IntN(4) == 0 {
			text += fmt.Sprintf("func (n *%s) MarshalJSON() ([]byte, error) { return json.Marshal(%s) }\n", self, g.oneOf(marshaled))
		}
	}
	for i := range functions {
		text += g.function(fmt.Sprintf("F%d(a any, p *Node0) any", i))
	}
	return text + g.function("Generic[T any](a any, t T) any")
}

func (g *generator) application() string {
	return "var _ lib.Visitor\n" + g.function("Handle(a any, p *lib.Node0) any") + g.function("Start() any")
}

// function declares the locals that the body uses and the signature lacks.
func (g *generator) function(signature string) string {
	var body string
	if strings.Contains(signature, "t T") {
		body = "a = []any{a, t, &Tree[T]{Item: t}}\n"
	}
	for range 1 + g.random.IntN(maxStatements) {
		body += g.expand("<stmt>") + "\n"
	}
	body += g.expand("return <any>")

	var head string
	for _, local := range locals {
		isParameter := strings.Contains(signature, "("+local.name+" ") || strings.Contains(signature, " "+local.name+" ")
		if !isParameter && regexp.MustCompile(`\b`+local.name+`\b`).MatchString(body) {
			head += g.expand(local.declaration) + "; _ = " + local.name + "\n"
		}
	}
	return "func " + signature + " {\n" + head + body + "\n}\n"
}

var (
	nested = regexp.MustCompile(`<\w+>`)
	symbol = regexp.MustCompile(`<\w+>|@`)
)

// expand replaces each symbol of the grammar. Deep in a statement it takes only choices without further symbols.
func (g *generator) expand(text string) string {
	return symbol.ReplaceAllStringFunc(text, func(name string) string {
		if name == "@" {
			return g.lib
		}
		choice, limit := g.oneOf(grammar[name]), 1+g.random.IntN(4)
		for g.depth >= limit && nested.MatchString(choice) {
			choice = g.oneOf(grammar[name])
		}
		g.depth++
		defer func() { g.depth-- }()
		return g.expand(choice)
	})
}

func (g *generator) oneOf(choices []string) string { return choices[g.random.IntN(len(choices))] }
