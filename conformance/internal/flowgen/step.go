// Package flowgen generates programs that carry one value to a real encoder through a chain of steps.
//
// It knows nothing of the analyzer, and does not say whether a program fails: running the program does.
package flowgen

import "strings"

// A Step is one thing that code does with a value on its way to an encoder, as a template of Go source:
//
//	{Name: "wrapper/func", Body: `return $Send(v)`, Lib: `func $Send(v any) error { NEXT(v) }`}
//
// These words have a meaning in a template:
//
//	v        the value. In Body it may be of any type, and must not be assigned to.
//	NEXT(x)  the rest of the chain, given x. It returns an error. A step without it ends the chain.
//	$Name    an identifier that no other step or program shares. It is qualified where it has to be.
//	VALUE    the type of the value that the program started with, which has a method Mark.
//
// Imports are added for the packages in knownImports.
type Step struct {
	// Name is KIND/VARIANT.
	Name string
	// NearMiss says that the value does not get through this step, although it may look as if it did.
	NearMiss bool
	// Body holds statements that end in a return of an error.
	Body string
	// Lib and Service hold declarations, which are put beside Body or into packages below it.
	// Body may use both, and Service may use Lib.
	Lib, Service string
	// Apart says that Lib and Service always get packages of their own.
	Apart bool
	// Spreads says that the step changes a setting for all the code in its packages, so other programs stay out of those.
	Spreads bool
}

// Kind returns the part of the name that the variants of a step share.
func (s Step) Kind() string {
	kind, _, _ := strings.Cut(s.Name, "/")
	return kind
}

func (s Step) endsChain() bool { return !strings.Contains(s.Body+s.Lib+s.Service, next) }

// encoders end a chain. The first is used where a step is tried alone.
var encoders = []Step{
	{Name: "encoder/json.Marshal", Body: `_, err := json.Marshal(v); return err`},
	{Name: "encoder/json.MarshalIndent", Body: `_, err := json.MarshalIndent(v, "", " "); return err`},
	{Name: "encoder/json.Encoder", Body: `return json.NewEncoder(io.Discard).Encode(v)`},
	{Name: "encoder/yaml.Marshal", Body: `_, err := yaml.Marshal(v); return err`},
}

// An origin is the value that a program starts with.
type origin struct {
	// fields are those of the struct $Value. A bad one is called $Culprit.
	fields string
	// typ and value stand for VALUE and v.
	typ, value string
}

// The first of each list is used where a step is tried alone.
var (
	badOrigins = []origin{
		{`$Culprit chan int`, `$Value`, `$Value{$Culprit: make(chan int)}`},
		{`$Culprit chan int`, `*$Value`, `&$Value{$Culprit: make(chan int)}`},
		{`$Culprit func()`, `$Value`, `$Value{$Culprit: func() {}}`},
		{`$Culprit any`, `$Value`, `$Value{$Culprit: make(chan int)}`},
		{`$Culprit map[string]any`, `*$Value`, `&$Value{$Culprit: map[string]any{"hook": func() {}}}`},
	}
	goodOrigins = []origin{
		{`Count int`, `$Value`, `$Value{Count: 1}`},
		{`Count int; done chan int`, `*$Value`, `&$Value{Count: 1}`},
		{"Done chan int `json:\"-\" yaml:\"-\"`", `$Value`, `$Value{Done: make(chan int)}`},
		{`Extra any`, `$Value`, `$Value{Extra: 1}`},
	}
)

// knownImports gives the path of each package that a template may name.
var knownImports = map[string]string{
	"bytes": "bytes", "context": "context", "errors": "errors", "fmt": "fmt", "io": "io", "json": "encoding/json",
	"maps": "maps", "reflect": "reflect", "slices": "slices", "slog": "log/slog", "strings": "strings", "sync": "sync",
	"yaml": "go.yaml.in/yaml/v3",
}
