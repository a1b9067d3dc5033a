// Package fixgen generates programs that write and read values with a fault that -fix may mend.
//
// It knows nothing of the analyzer: a case says only which data its steps are about.
package fixgen

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

// A Case is a few types with the steps that use them. In its code, # stands for its number,
// and @ for the qualifier of the package that declares the types.
type Case struct {
	Family string
	// Types is declared in the model. Writer and Reader are each in a package that imports it, unless the case has one package.
	Types, Writer, Reader string
	// Write and Read are the marks of the data that the steps Write# and Read# give if they really work.
	Write, Read []string
}

// A Result is what one step of a case gave.
type Result struct {
	Failed bool
	Text   string
}

// Harm says how a step is worse after a fix than before. It is empty if it is not.
func Harm(before, after Result, marks []string) string {
	if after.Failed && !before.Failed {
		return "it worked, and now fails"
	}
	for _, mark := range marks {
		switch {
		case strings.Contains(after.Text, mark):
		case strings.Contains(before.Text, mark):
			return "it has lost " + mark
		case before.Failed && !after.Failed:
			return "it failed, and now succeeds without " + mark
		}
	}
	return ""
}

// A Program is a module whose main package prints the results of its cases as JSON, by the name of the step.
type Program struct {
	Cases []Case
	Files map[string]string
}

// Generate returns a program with so many cases.
func Generate(seed uint64, count int) Program {
	random := rand.New(rand.NewPCG(seed, 0))
	families := []func(*rand.Rand) Case{skipCase, skipCase, skipCase, marshalerCase, targetCase, callCase}
	code := map[string]string{}
	var p Program
	var steps strings.Builder
	for i := range count {
		c := families[i%len(families)](random)
		model, writer, reader, qualifier := "model", "writer", "reader", "model."
		if random.IntN(2) == 0 {
			model, writer, reader, qualifier = "whole", "whole", "whole", ""
		}
		number := strconv.Itoa(i)
		spell := strings.NewReplacer("#", number, "@", qualifier).Replace
		c.Types, c.Writer, c.Reader = spell(c.Types), spell(c.Writer), spell(c.Reader)
		code[model] += Mark(i) + c.Types + "\n"
		code[writer] += Mark(i) + c.Writer + "\n"
		code[reader] += Mark(i) + c.Reader + "\n"
		fmt.Fprintf(&steps, "\tstep(\"Write%d\", %s.Write%[1]d)\n\tstep(\"Read%[1]d\", %[3]s.Read%[1]d)\n", i, writer, reader)
		p.Cases = append(p.Cases, c)
	}
	p.Files = map[string]string{"go.mod": "module example.com/app\n\ngo 1.26\n", "main.go": fmt.Sprintf(mainFile, steps.String())}
	for _, name := range []string{"model", "writer", "reader", "whole"} {
		importsModel := ""
		if strings.Contains(code[name], "model.") {
			importsModel = `import "example.com/app/model"`
		}
		p.Files[name+"/code.go"] = fmt.Sprintf(header, name, importsModel) + code[name]
	}
	return p
}

// Mark returns the comment that starts each part of a case.
func Mark(i int) string { return fmt.Sprintf("\n// case %d\n\n", i) }

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

const header = `package %s

import (
	"bytes"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"sync"
)

%s

var _ = []any{tls.Config{}, fmt.Sprint, iter.Seq[int](nil), slices.Max[[]int], new(sync.Mutex), bytes.Clone, json.Valid}

func save(v any) ([]byte, error)     { return json.Marshal(v) }
func load(text []byte, v any) error { return json.Unmarshal(text, v) }

func parse[T any](text []byte) (v T, err error) {
	err = json.Unmarshal(text, &v)
	return v, err
}

func strict(text []byte, v any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(v)
}

var Plugins = map[string]func([]byte, any) error{}

func init() { Plugins[fmt.Sprint("json")] = json.Unmarshal }
`

const mainFile = `package main

import (
	"encoding/json"
	"fmt"
	"os"

	"example.com/app/reader"
	"example.com/app/whole"
	"example.com/app/writer"
)

type result struct {
	Failed bool
	Text   string
}

var results = map[string]result{}

func step(name string, run func() (string, error)) {
	defer func() {
		if cause := recover(); cause != nil {
			results[name] = result{true, fmt.Sprint(cause)}
		}
	}()
	text, err := run()
	results[name] = result{err != nil, text}
}

func main() {
%s	json.NewEncoder(os.Stdout).Encode(results)
}
`
