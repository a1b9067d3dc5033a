package flowgen

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

const (
	// programsPerPackage keeps a batch cheap to compile.
	programsPerPackage = 250
	// A package imports only those of higher layers. The entry is in layer 0, and the value's type in the last.
	lastStepLayer = 5
	valueLayer    = lastStepLayer + 1

	next = "NEXT("
)

var (
	templateName = regexp.MustCompile(`\$\w+`)
	declaration  = regexp.MustCompile(`(?:func|type|var|const) (\$\w+)`)
	qualifier    = regexp.MustCompile(`\b([a-z]\w*)\.[A-Z]`)
)

// A writer turns the chain of one program into source.
type writer struct {
	root   string
	index  int
	shard  string // starts the names of the packages
	random *rand.Rand
	origin origin
	layers map[int]string // declarations
}

// A scope gives the names of one step's templates their meaning.
type scope struct {
	suffix string
	layers map[string]int // where each top-level name is declared
}

func newWriter(root string, index int, random *rand.Rand, start origin) *writer {
	return &writer{root: root, index: index, random: random, origin: start, layers: map[int]string{}}
}

func (w *writer) program(chain []Step) Program {
	w.shard = fmt.Sprint("shard", w.index/programsPerPackage)
	if slices.ContainsFunc(chain, func(s Step) bool { return s.Spreads }) {
		w.shard = "apart"
	}
	w.layers[valueLayer] = w.resolve(
		fmt.Sprintf("type $Value struct { Name string; %s }\nfunc ($Value) Mark() {}\n", w.origin.fields), w.originScope(), valueLayer)
	body := w.step(chain, 0)
	w.layers[0] += w.resolve("func $Run() error {\nv := "+w.origin.value, w.originScope(), 0) + "\n" + body + "\n}\n"

	program := Program{
		Entry:   w.packageName(0) + "." + w.resolve("$Run", w.originScope(), 0),
		Culprit: w.resolve("$Culprit", w.originScope(), 0),
	}
	for _, layer := range slices.Sorted(maps.Keys(w.layers)) {
		program.Files = append(program.Files, w.file(layer))
	}
	return program
}

func (w *writer) originScope() scope {
	return scope{suffix: fmt.Sprintf("%d_", w.index), layers: map[string]int{"$Value": valueLayer}}
}

// step declares what the chain needs, and returns the statements that start it in the given layer.
func (w *writer) step(chain []Step, layer int) string {
	step := chain[0]
	serviceLayer := w.below(layer, step, step.Service)
	libLayer := w.below(serviceLayer, step, step.Lib)
	names := scope{suffix: fmt.Sprintf("%d_%d", w.index, len(chain)), layers: map[string]int{}}
	declare := func(template string, layer int) {
		for _, match := range declaration.FindAllStringSubmatch(template, -1) {
			names.layers[match[1]] = layer
		}
	}
	declare(step.Lib, libLayer)
	declare(step.Service, serviceLayer)

	expand := func(template string, layer int) string {
		source := w.resolve(template, names, layer)
		source = strings.ReplaceAll(source, "VALUE", w.resolve(w.origin.typ, w.originScope(), layer))
		before, argument, after, found := cutNext(source)
		switch {
		case !found:
			return source
		case argument == "v":
			return before + "{\n" + w.step(chain[1:], layer) + "\n}" + after
		}
		return before + "{\nv := " + argument + "\n" + w.step(chain[1:], layer) + "\n}" + after
	}
	if step.Lib != "" {
		lib := expand(step.Lib, libLayer)
		w.layers[libLayer] += lib + "\n"
	}
	if step.Service != "" {
		service := expand(step.Service, serviceLayer)
		w.layers[serviceLayer] += service + "\n"
	}
	return "// " + step.Name + "\n" + expand(step.Body, layer)
}

// below returns the layer for declarations that code of the given layer uses.
func (w *writer) below(layer int, step Step, declarations string) int {
	if declarations != "" && (step.Apart || w.random.IntN(3) == 0) {
		return min(layer+1, lastStepLayer)
	}
	return layer
}

// resolve spells out the $names of a template that stands in the given layer.
func (w *writer) resolve(template string, names scope, layer int) string {
	return templateName.ReplaceAllStringFunc(template, func(name string) string {
		identifier := name[1:] + names.suffix
		if home, ok := names.layers[name]; ok && home != layer {
			return w.packageName(home) + "." + identifier
		}
		return identifier
	})
}

// cutNext splits source around its NEXT(argument).
func cutNext(source string) (before, argument, after string, found bool) {
	before, rest, _ := strings.Cut(source, next)
	open := 1
	for i, r := range rest {
		switch r {
		case '(':
			open++
		case ')':
			open--
		}
		if open == 0 {
			return before, rest[:i], rest[i+1:], true
		}
	}
	return "", "", "", false
}

func (w *writer) packageName(layer int) string {
	return fmt.Sprintf("%slayer%d", w.shard, layer)
}

func (w *writer) file(layer int) File {
	importable := maps.Clone(knownImports)
	for other := range w.layers {
		importable[w.packageName(other)] = w.root + "/" + w.packageName(other)
	}
	imports := map[string]bool{}
	for _, match := range qualifier.FindAllStringSubmatch(w.layers[layer], -1) {
		if path, ok := importable[match[1]]; ok {
			imports[fmt.Sprintf("import %q\n", path)] = true
		}
	}
	name := w.packageName(layer)
	return File{name, "package " + name + "\n" + strings.Join(slices.Sorted(maps.Keys(imports)), "") + w.layers[layer]}
}
