package shape_test

import (
	"go/types"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/testpkg"
)

const declarations = `import ("go/ast"; "net/url"; "sync"; "testing"; "text/template")
type (
	Sink     interface{ Put(v any) error }
	Source   interface{ Get() any }
	Sized    interface{ Size() int }
	Marked   interface{ marked() }
	Acting   interface{ act(int); Stop() }
	Plain    struct{ N int }
	Reply    struct{ Data any }
	Alias    = Plain
	Hidden   struct{ reply Reply }
	Deep     struct{ Hidden Hidden }
	reply    struct{ Data any }
	Embeds   struct{ Inner struct{ reply } }
	Locked   struct{ mu sync.Mutex; state any }
	Read     struct{ mu sync.RWMutex; state any }
	Message  struct{ mu sync.Mutex; Body any }
	Named    struct{ mu sync.Mutex; Name string; state any }
	Node     struct{ Parent *Node; Kind Sized }
	Tree     struct{ Parent *Tree; kind Sized }
	Noted    struct{ Parent *Noted; note any }
	Wrapper  struct{ reply }
	Service  struct{ sink Sink; name string }
	Problem  struct{ Field string }
	Empty    struct{}
	Wrapping struct{ Cause error }
	Fields   struct {
		Sized     Sized
		Unnamed   interface{ Size() int }
		Funcs     []func()
		Channels  []chan int
		Numbers   []int
		Skipped   []string ` + "`json:\"-\"`" + `
		Count     int      ` + "`json:\"-\"`" + `
	}
	Generic[T Sink] struct{ T T; ByT map[*T]int; OfT map[int]T; Plain map[int]int }
)
func (Tree) Walk()              {}
func (Noted) Walk()             {}
func (Wrapper) Walk()           {}
func (Problem) Error() string   { return "" }
func (Empty) Error() string     { return "" }
func (Wrapping) Error() string  { return "" }
var (
	option      func(*Plain)
	failing     func(*Plain) error
	answering   func(*Plain) bool
	twoResults  func(*Plain) (error, int)
	ofStandard  func(*url.URL)
	rows        []map[string]any
	numbers     []map[string]int
	channel     chan int
	listeners   map[chan any]bool
	counters    map[chan int]bool
	byAny       map[any]bool
	unnamed     interface{ marked() }
	sealedByGo  testing.TB
	syntax      ast.Node
	standard    struct{ T template.ExecError; Pool *sync.Pool }
	anonymous   struct{ sink Sink }
	pool        sync.Pool
	callback    func(any)
	logging     func(string, ...any)
	counting    func(...int)
	details     func() map[string]any
	detailsOr   func() (map[string]any, error)
	serve       func(int, *Reply) error
	serveAlone  func(*Reply) error
	serveQuiet  func(int, *Reply) bool
	serveCopy   func(int, Reply) error
	predicate   func(any) bool
	twoAnswers  func(any) (bool, error)
	check       func(error)
	assert      func(bool, string)
)`

// A question about a type lists the declarations for which the answer is yes, and those for which it is no.
type question struct {
	ask     func(types.Type) bool
	yes, no string
}

func ofSignature(ask func(*types.Signature) bool) func(types.Type) bool {
	return func(t types.Type) bool { return ask(t.(*types.Signature)) }
}

func ofVariable(ask func(types.Object) bool) func(types.Type) bool {
	return func(t types.Type) bool { return ask(types.NewVar(0, nil, "v", t)) }
}

func TestQuestions(t *testing.T) {
	pkg := testpkg.Pass(t, declarations).Pkg
	own, dependency := &shape.Cache{Thorough: true}, new(shape.Cache)
	ofField := func(ask func(*types.Var) bool) func(types.Type) bool {
		return func(t types.Type) bool { return ask(types.NewField(0, pkg, "F", t, false)) }
	}
	fillsReply := func(sig *types.Signature) bool { return shape.FillsReply(sig, own) }
	for name, q := range map[string]question{
		"IsOption":                   {shape.IsOption, "option failing", "answering twoResults ofStandard"},
		"IsMarker":                   {shape.IsMarker, "Marked", "Acting unnamed"},
		"IsSealed":                   {shape.IsSealed, "Marked Acting", "unnamed sealedByGo"},
		"IsPlainError":               {shape.IsPlainError, "Problem", "Empty Wrapping Plain"},
		"IsAny":                      {shape.IsAny, "Reply.Data Generic.T", "Sink"},
		"HoldsAny":                   {shape.HoldsAny, "rows", "numbers"},
		"IsGeneric":                  {shape.IsGeneric, "Generic.ByT Generic.OfT", "Generic.Plain"},
		"ShowsFields":                {shape.ShowsFields, "Plain channel option", "Hidden"},
		"HasExportedAny":             {shape.HasExportedAny, "Reply", "Plain Locked"},
		"IsCollected":                {ofField(shape.IsCollected), "Sized", "Fields.Unnamed Reply.Data"},
		"OnlyCodeSets":               {ofField(shape.OnlyCodeSets), "Fields.Funcs Fields.Channels", "Fields.Numbers channel"},
		"GivesDetails":               {ofSignature(shape.GivesDetails), "details", "detailsOr"},
		"IsLikeLogging":              {ofSignature(shape.IsLikeLogging), "logging", "counting"},
		"FillsReply":                 {ofSignature(fillsReply), "serve", "serveAlone serveQuiet serveCopy"},
		"IsPredicate":                {ofVariable(shape.IsPredicate), "predicate", "twoAnswers Plain"},
		"IsCheck":                    {ofVariable(shape.IsCheck), "check assert", "callback"},
		"Carries":                    {own.Carries, "Hidden Embeds listeners", "Deep Node counters byAny standard"},
		"Carries in a dependency":    {dependency.Carries, "Hidden", "listeners Sized"},
		"Conveys":                    {own.Conveys, "Reply Message", "Locked Read Named"},
		"IsCallback":                 {own.IsCallback, "callback", "check"},
		"IsCallback in a dependency": {dependency.IsCallback, "", "callback"},
		"Dispatches":                 {own.Dispatches, "Sink Source", "Generic.T"},
		"Dispatches in a dependency": {dependency.Dispatches, "Sink", "Source"},
		"Configures":                 {own.Configures, "Service anonymous", "pool"},
		"IsHolder":                   {own.IsHolder, "Service Noted", "pool Tree Wrapper"},
		"IsContent":                  {own.IsContent, "Reply", "Service Noted"},
	} {
		for want, names := range map[bool]string{true: q.yes, false: q.no} {
			for declared := range strings.FieldsSeq(names) {
				if q.ask(testpkg.Lookup(pkg, declared).Type()) != want {
					t.Errorf("%s(%s) is not %v", name, declared, want)
				}
			}
		}
	}

	fields := testpkg.Lookup(pkg, "Fields").Type()
	for i, want := range []bool{4: false, 5: true, 6: false} {
		if shape.IsSideList(fields, i) != want {
			t.Errorf("IsSideList of field %d is not %v", i, want)
		}
	}
	anonymous := testpkg.Lookup(pkg, "anonymous").Type()
	if own.IsSlot(anonymous, anonymous.(*types.Struct).Field(0)) {
		t.Error("a field of a struct without a name is a slot, which would have no name either")
	}
	if own.Carries(nil) || own.Dispatches(nil) {
		t.Error("a type that is not known carries something")
	}
}

func TestObjects(t *testing.T) {
	pkg := testpkg.Pass(t, `
type Rich struct{}
type hidden struct{}
type Again = Rich
func (Rich) Error() string                  { return "" }
func (Rich) MarshalJSON() ([]byte, error)   { return nil, nil }
func (Rich) UnmarshalJSON([]byte) error     { return nil }
func (Rich) Check(error)                    {}
func (hidden) Error() string                { return "" }
func (hidden) MarshalJSON() ([]byte, error) { return nil, nil }
func MarshalJSON()                          {}
func UnmarshalJSON()                        {}
func fixed(first []int, last []int)         {}
func variadic(first []int, last ...int)     {}
`).Pkg
	named := func(name string) types.Object { return testpkg.Lookup(pkg, name) }
	takesNumber := func(fn string, i int) bool {
		return shape.ParamType(named(fn).Type().(*types.Signature), i) == types.Typ[types.Int]
	}
	for claim, holds := range map[string]bool{
		"only an exported error is rich, and once": new(shape.Cache).RichErrors(pkg) == 1,
		"the language has no rich errors":          new(shape.Cache).RichErrors(nil) == 0,
		"nor any variable of a package":            !shape.IsGlobal(types.NewVar(0, nil, "v", nil)),
		"a number has no list beside it":           !shape.IsSideList(types.Typ[types.Int], 0),
		"a method is a marshaler":                  shape.IsMarshaler(named("Rich.MarshalJSON")) && shape.IsUnmarshaler(named("Rich.UnmarshalJSON")),
		"a function is none":                       !shape.IsMarshaler(named("MarshalJSON")) && !shape.IsUnmarshaler(named("UnmarshalJSON")),
		"a method is no check":                     !shape.IsCheck(named("Rich.Check")),
		"a struct's method is no interface's":      !shape.IsInterfaceMethod(named("Rich.Check").(*types.Func)),
		"a variadic parameter takes elements":      takesNumber("variadic", 1) && takesNumber("variadic", 2),
		"any other takes the slice":                !takesNumber("variadic", 0) && !takesNumber("fixed", 1),
	} {
		if !holds {
			t.Errorf("it is not so that %s", claim)
		}
	}
}
