package model

import (
	"go/types"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// A Behavior is what a library's function does, where that is no encoding and cannot be inferred at a fair cost.
type Behavior uint8

// The behaviors.
const (
	Unknown      Behavior = iota
	OnlyReads             // it leaves its arguments as they are
	Prints                // the same, and it returns their text
	TellsFailure          // the same, and it tells of a failure
	Exits                 // it ends the program at once
	Unwinds               // it panics or ends the goroutine
	MakesError            // it returns an error that is not nil
	PicksOne              // it returns one element of its argument
	Clones                // it returns a shallow copy of its argument
	PassesOn              // it returns its first argument, or something that stands for it
	Filters               // it returns the elements of its first argument for which its second is false
	Delegates             // it calls the method of the same name on its first argument, with the others
	CopiesInto            // it copies the entries of its second argument into its first
	FindsError            // it stores the error of a given type in its second argument, or returns it

	PutsEntry   // its receiver keeps its last argument, under the one before if there is one
	GetsEntry   // it returns what its receiver keeps, under its argument if there is one
	DropsEntry  // its receiver forgets the entry of its argument
	VisitsEach  // it calls its argument with each key and value that its receiver keeps
	AddsLink    // its receiver keeps its argument, beside what it has
	GetsLink    // it returns an element of a linked list, whose field of type any may hold any value of that list
	OpensLink   // it returns the value of the list element that it is given
	PutsContext // it returns a context that has its third argument under its second
	GetsContext // it returns what a context has under its argument

	Mirrors        // it returns the reflect.Value of its argument
	Unmirrors      // it returns what a reflect.Value stands for
	MirrorType     // it returns the reflect.Type of its argument
	MirrorTypeArg  // it returns the reflect.Type of its type argument
	MirrorsElem    // it returns the reflect.Value or reflect.Type of what its receiver points to, or has as elements
	MirrorsPointee // the same for a pointer, and it returns any other as it is
	AsksKind       // it returns the kind of a reflect.Value or reflect.Type
	AsksValid      // it tells whether a reflect.Value stands for anything
	AsksNil        // it tells whether the value is nil or zero, which says nothing of its type
)

// behaviors lists the functions of each package by what they do.
var behaviors = map[string]map[Behavior]string{
	"cmp":            {PicksOne: "Or"},
	"container/heap": {Delegates: "Push Pop"},
	"container/list": {AddsLink: "List.PushBack List.PushFront", GetsLink: "List.Back List.Front", OpensLink: "List.Remove", PassesOn: "Element.Next Element.Prev", OnlyReads: "List.Len List.MoveToBack List.MoveToFront"},
	"context":        {PutsContext: "WithValue", GetsContext: "Context.Value"},
	"errors":         {MakesError: "New", OnlyReads: "Is Join Unwrap", FindsError: "As AsType"},
	"fmt": {
		MakesError: "Errorf", Prints: "Sprint Sprintf Sprintln",
		OnlyReads: "Append Appendf Appendln Fprint Fprintf Fprintln Print Printf Println",
	},
	"log": {
		Exits: logs("Fatal", "", "Logger."), Unwinds: logs("Panic", "", "Logger."),
		TellsFailure: "Print Printf Println Logger.Print Logger.Printf Logger.Println",
	},
	"log/slog": {TellsFailure: "Error ErrorContext Warn WarnContext Logger.Error Logger.ErrorContext Logger.Warn Logger.WarnContext"},
	"maps":     {Clones: "Clone", CopiesInto: "Copy", OnlyReads: "All Keys Values"},
	"net/http": {TellsFailure: "Error"},
	"os":       {Exits: "Exit"},
	"reflect": {
		Mirrors: "ValueOf", Unmirrors: "Value.Interface", MirrorType: "TypeOf", MirrorTypeArg: "TypeFor",
		MirrorsElem: "Value.Elem Type.Elem", MirrorsPointee: "Indirect", AsksKind: "Value.Kind Type.Kind",
		AsksValid: "Value.IsValid", AsksNil: "Value.IsNil Value.IsZero", OnlyReads: "DeepEqual",
	},
	"runtime": {Unwinds: "Goexit"},
	"slices":  {Clones: "Clone", Filters: "DeleteFunc", OnlyReads: "All Contains Reverse Sort Values"},
	"sync": {
		OnlyReads: "Mutex.Lock Mutex.TryLock Mutex.Unlock RWMutex.Lock RWMutex.RLock RWMutex.RUnlock RWMutex.TryLock RWMutex.TryRLock RWMutex.Unlock",
		PutsEntry: "Map.Store Map.LoadOrStore Map.Swap", GetsEntry: "Map.Load Map.LoadAndDelete", DropsEntry: "Map.Delete", VisitsEach: "Map.Range",
		PassesOn: "OnceValue OnceValues",
	},
	"sync/atomic": {PutsEntry: "Value.Store", GetsEntry: "Value.Load"},
	"testing": {
		Unwinds:      "common.FailNow common.Fatal common.Fatalf TB.FailNow TB.Fatal TB.Fatalf",
		TellsFailure: "common.Error common.Errorf TB.Error TB.Errorf",
	},

	"github.com/charmbracelet/log": {Exits: "Fatal Fatalf Logger.Fatal Logger.Fatalf"},
	"github.com/golang/glog":       {Exits: logs("Exit", "") + logs("Fatal", "")},
	"github.com/sirupsen/logrus": {
		Exits:   logs("Fatal", "", "Entry.", "Logger.", "FieldLogger."),
		Unwinds: logs("Panic", "", "Entry.", "Logger.", "FieldLogger."),
	},
	"go.uber.org/zap": {
		Exits:   "Logger.Fatal SugaredLogger.Fatalw " + logs("Fatal", "SugaredLogger."),
		Unwinds: "Logger.Panic SugaredLogger.Panicw " + logs("Panic", "SugaredLogger."),
	},
	"k8s.io/klog/v2": {Exits: logs("Exit", "") + logs("Fatal", "")},
}

func resolveBehaviors(pkg *types.Package, path string) map[types.Object]Behavior {
	if behaviors[path] == nil {
		return nil
	}
	resolved := map[types.Object]Behavior{}
	for behavior, names := range behaviors[path] {
		for name := range strings.FieldsSeq(names) {
			if obj := Resolve(pkg, name); obj != nil {
				resolved[obj] = behavior
			}
		}
	}
	return resolved
}

// Behavior returns what a function, which may be nil, is known to do.
func (t *Table) Behavior(fn types.Object) Behavior {
	if fn == nil {
		return Unknown
	}
	return t.Of(fn.Pkg()).behaviors[fn]
}

// OnlyReads reports whether a function, which may be nil, is known to leave its arguments as they are.
func (t *Table) OnlyReads(fn types.Object) bool {
	switch t.Behavior(fn) {
	case OnlyReads, Prints, TellsFailure, Exits, Unwinds, MakesError, MirrorType:
		return true
	}
	return fn != nil && fn.Pkg() != nil && fn.Pkg().Path() == "log/slog"
}

// Keeps reports whether a type holds values or a log's format out of sight.
func (t *Table) Keeps(named *types.Named) bool {
	name := codec.QualifiedName(named)
	return name == "sync.Map" || name == "sync/atomic.Value" || name == "container/list.List" || t.IsLogger(named)
}

// IsLogger reports whether a type, or what it points to, belongs to a library whose loggers have a choice of format.
func (t *Table) IsLogger(typ types.Type) bool {
	named := shape.Named(typ)
	return named != nil && !shape.Is[*types.Basic](named) && t.Of(named.Obj().Pkg()).Logs
}

// Inspects reports whether a function, which may be nil, looks at the type of what it is given.
func Inspects(fn types.Object) bool {
	if fn == nil || fn.Pkg() == nil {
		return false
	}
	return fn.Pkg().Path() == "reflect" || fn.Pkg().Path() == "errors" && shape.Key(fn) != "errors.Is"
}

// ImpliedMethod returns a method that all values of an interface type have in practice, though it does not list it, or "".
func ImpliedMethod(iface types.Type) string {
	if codec.QualifiedName(iface) == "context.Context" {
		return "String"
	}
	return ""
}

// logs returns the usual three functions of one level, for the package itself and for some types.
func logs(level string, owners ...string) (names string) {
	for _, owner := range owners {
		names += strings.ReplaceAll("@ @f @ln ", "@", owner+level)
	}
	return names
}

// Ending says how a library's function is left.
func (t *Table) Ending(fn types.Object) summary.Ending {
	switch t.Behavior(fn) {
	case Exits:
		return summary.Exits
	case Unwinds:
		return summary.Unwinds
	}
	return summary.Returns
}
