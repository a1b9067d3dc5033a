package model

import (
	"go/types"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// behaviors lists the functions of each package by what they do.
var behaviors = map[string]map[intrinsic.Kind]string{
	"cmp":            {intrinsic.PicksOne: "Or"},
	"container/heap": {intrinsic.Delegates: "Push Pop"},
	"container/list": {intrinsic.AddsLink: "List.PushBack List.PushFront", intrinsic.GetsLink: "List.Back List.Front", intrinsic.OpensLink: "List.Remove", intrinsic.PassesOn: "Element.Next Element.Prev", intrinsic.OnlyReads: "List.Len List.MoveToBack List.MoveToFront"},
	"context":        {intrinsic.PutsContext: "WithValue", intrinsic.GetsContext: "Context.Value"},
	"errors":         {intrinsic.MakesError: "New", intrinsic.OnlyReads: "Is Join Unwrap", intrinsic.FindsError: "As AsType"},
	"fmt": {
		intrinsic.MakesError: "Errorf", intrinsic.Prints: "Sprint Sprintf Sprintln",
		intrinsic.OnlyReads: "Append Appendf Appendln Fprint Fprintf Fprintln", intrinsic.PrintsOut: "Print Printf Println",
	},
	"io":        {intrinsic.Discard: "Discard"},
	"io/ioutil": {intrinsic.Discard: "Discard"},
	"log": {
		intrinsic.Exits: logs("Fatal", "", "Logger."), intrinsic.Unwinds: logs("Panic", "", "Logger."),
		intrinsic.TellsFailure: "Print Printf Println Logger.Print Logger.Printf Logger.Println",
	},
	"log/slog": {intrinsic.TellsFailure: "Error ErrorContext Warn WarnContext Logger.Error Logger.ErrorContext Logger.Warn Logger.WarnContext"},
	"maps":     {intrinsic.Clones: "Clone", intrinsic.CopiesInto: "Copy", intrinsic.OnlyReads: "All Keys", intrinsic.Iterates: "Values"},
	"net/http": {intrinsic.TellsFailure: "Error"},
	"os":       {intrinsic.Exits: "Exit", intrinsic.StandardOutput: "Stdout", intrinsic.StandardError: "Stderr"},
	"reflect": {
		intrinsic.Mirrors: "ValueOf", intrinsic.Unmirrors: "Value.Interface", intrinsic.MirrorType: "TypeOf", intrinsic.MirrorTypeArg: "TypeFor",
		intrinsic.MirrorsElem: "Value.Elem Type.Elem", intrinsic.MirrorsPointee: "Indirect", intrinsic.AsksKind: "Value.Kind Type.Kind",
		intrinsic.MirrorsNew: "New", intrinsic.AsksType: "Value.Type", intrinsic.AsksValid: "Value.IsValid", intrinsic.AsksLength: "Value.Len", intrinsic.AsksNil: "Value.IsNil Value.IsZero", intrinsic.OnlyReads: "DeepEqual",
	},
	"runtime": {intrinsic.Unwinds: "Goexit"},
	"slices": {
		intrinsic.Clones: "Clone", intrinsic.Filters: "DeleteFunc", intrinsic.OnlyReads: "All Contains Reverse Sort", intrinsic.Iterates: "Values",
		intrinsic.Searches: "ContainsFunc", intrinsic.PassesOn: "Clip Grow", intrinsic.Joins: "AppendSeq Collect Concat Insert Repeat",
	},
	"sync": {
		intrinsic.OnlyReads: "Mutex.Lock Mutex.TryLock Mutex.Unlock RWMutex.Lock RWMutex.RLock RWMutex.RUnlock RWMutex.TryLock RWMutex.TryRLock RWMutex.Unlock",
		intrinsic.PutsEntry: "Map.Store Map.LoadOrStore Map.Swap", intrinsic.GetsEntry: "Map.Load Map.LoadAndDelete", intrinsic.DropsEntry: "Map.Delete", intrinsic.VisitsEach: "Map.Range",
		intrinsic.PassesOn: "OnceValue OnceValues",
	},
	"sync/atomic": {intrinsic.PutsEntry: "Value.Store", intrinsic.GetsEntry: "Value.Load"},
	"testing": {
		intrinsic.Unwinds:      "common.FailNow common.Fatal common.Fatalf TB.FailNow TB.Fatal TB.Fatalf",
		intrinsic.TellsFailure: "common.Error common.Errorf TB.Error TB.Errorf",
	},

	"github.com/charmbracelet/log": {intrinsic.Exits: "Fatal Fatalf Logger.Fatal Logger.Fatalf"},
	"github.com/golang/glog":       {intrinsic.Exits: logs("Exit", "") + logs("Fatal", "")},
	"github.com/sirupsen/logrus": {
		intrinsic.Exits:   logs("Fatal", "", "Entry.", "Logger.", "FieldLogger."),
		intrinsic.Unwinds: logs("Panic", "", "Entry.", "Logger.", "FieldLogger."),
	},
	"go.uber.org/zap": {
		intrinsic.Exits:   "Logger.Fatal SugaredLogger.Fatalw " + logs("Fatal", "SugaredLogger."),
		intrinsic.Unwinds: "Logger.Panic SugaredLogger.Panicw " + logs("Panic", "SugaredLogger."),
	},
	"k8s.io/klog/v2": {intrinsic.Exits: logs("Exit", "") + logs("Fatal", "")},
}

func resolveBehaviors(pkg *types.Package, path string) map[types.Object]intrinsic.Kind {
	if behaviors[path] == nil {
		return nil
	}
	resolved := map[types.Object]intrinsic.Kind{}
	for behavior, names := range behaviors[path] {
		for name := range strings.FieldsSeq(names) {
			if obj := Resolve(pkg, name); obj != nil {
				resolved[obj] = behavior
			}
		}
	}
	return resolved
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

// logs returns the usual three functions of one level, for the package itself and for some types.
func logs(level string, owners ...string) (names string) {
	for _, owner := range owners {
		names += strings.ReplaceAll("@ @f @ln ", "@", owner+level)
	}
	return names
}

// Intrinsic returns what a function or variable, which may be nil, is known to do.
func (t *Table) Intrinsic(obj types.Object) intrinsic.Kind {
	if obj == nil {
		return intrinsic.Unknown
	}
	return t.Of(obj.Pkg()).behaviors[obj]
}

// OnlyReads reports whether a function, which may be nil, is known to leave its arguments as they are.
func (t *Table) OnlyReads(fn types.Object) bool {
	switch t.Intrinsic(fn) {
	case intrinsic.OnlyReads, intrinsic.Iterates, intrinsic.Prints, intrinsic.PrintsOut, intrinsic.TellsFailure,
		intrinsic.Exits, intrinsic.Unwinds, intrinsic.MakesError, intrinsic.MirrorType:
		return true
	}
	return isIn(fn, "log/slog")
}

// Inspects reports whether a function, which may be nil, looks at the type of what it is given.
func (t *Table) Inspects(fn types.Object) bool {
	return isIn(fn, "reflect") || isIn(fn, "errors") && fn.Name() != "Is"
}

func isIn(obj types.Object, path string) bool {
	return obj != nil && obj.Pkg() != nil && obj.Pkg().Path() == path
}

// Encodes reports whether a field's content, or the results of a func type, are encoded by the library that declares it.
func (t *Table) Encodes(obj types.Object) bool { return len(t.Of(obj.Pkg()).Rows[obj]) > 0 }

// ImpliedMethod returns a method that all values of an interface type have in practice, though it does not list it, or "".
func (t *Table) ImpliedMethod(iface types.Type) string {
	if codec.QualifiedName(iface) == "context.Context" {
		return "String"
	}
	return ""
}
