// Package directive reads what users tell the analyzer: //serialvet: comments, and the -sink and -fork settings.
package directive

import (
	"errors"
	"fmt"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/sink"
)

const prefix = "//serialvet:"

// A Verb is the word after //serialvet:.
type Verb string

// The verbs.
const (
	Ignore       Verb = "ignore"
	Encodes      Verb = "encodes"
	Serializable Verb = "serializable"
)

// A Directive is one comment.
type Directive struct {
	Verb   Verb
	Param  string
	Codecs []*codec.Codec
}

// Parse reads a comment that starts with //serialvet:. A further // starts a remark.
func Parse(comment string) (Directive, error) {
	words := strings.Fields(strings.TrimPrefix(comment, prefix))
	if remark := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(word, "//") }); remark >= 0 {
		words = words[:remark]
	}
	if len(words) == 0 {
		words = []string{""}
	}
	d, args := Directive{Verb: Verb(words[0])}, words[1:]
	switch d.Verb {
	case Ignore:
		if len(args) == 0 {
			return d, errors.New("//serialvet:ignore needs a reason after it")
		}
		return d, nil
	case Encodes:
		if len(args) != 2 {
			return d, errors.New("//serialvet:encodes takes a parameter and a codec, as in //serialvet:encodes v json")
		}
		d.Param, args = args[0], args[1:]
	case Serializable:
		if args = strings.Fields(strings.ReplaceAll(strings.Join(args, " "), ",", " ")); len(args) == 0 {
			return d, errors.New("//serialvet:serializable takes one or more codecs, as in //serialvet:serializable json gob")
		}
	default:
		return d, fmt.Errorf("unknown directive %q; the directives are ignore, encodes and serializable", prefix+words[0])
	}
	for _, name := range args {
		c, err := lookupCodec(name)
		if err != nil {
			return d, fmt.Errorf("%s%s: %w", prefix, d.Verb, err)
		}
		d.Codecs = append(d.Codecs, c)
	}
	return d, nil
}

func lookupCodec(name string) (*codec.Codec, error) {
	if c := codec.Lookup(codec.ID(name)); c != nil {
		return c, nil
	}
	var ids []string
	for _, c := range codec.All() {
		ids = append(ids, string(c.ID))
	}
	return nil, fmt.Errorf("unknown codec %q; the codecs are %s", name, strings.Join(ids, ", "))
}

// A Sink is one -sink setting.
type Sink struct {
	Func  string // "import/path.Func" or "import/path.Type.Method"
	Param string
	Codec *codec.Codec
}

// ParseSink reads FUNC:PARAM:CODEC. A method may be written as (*path.Type).Method too.
func ParseSink(text string) (Sink, error) {
	parts := strings.Split(text, ":")
	fn := strings.NewReplacer("(", "", ")", "", "*", "").Replace(parts[0])
	pkg, name, _ := strings.Cut(fn[strings.LastIndexByte(fn, '/')+1:], ".")
	if len(parts) != 3 || !isPath(fn) || pkg == "" || name == "" || parts[1] == "" {
		return Sink{}, fmt.Errorf("sink %q is not FUNC:PARAM:CODEC, as in example.com/queue.Client.Push:payload:json", text)
	}
	c, err := lookupCodec(parts[2])
	if err != nil {
		return Sink{}, fmt.Errorf("sink %q: %w", text, err)
	}
	return Sink{fn, parts[1], c}, nil
}

// isPath rules out slips that would make a setting match no package, and so pass without a word.
func isPath(text string) bool {
	return !strings.ContainsFunc(text, unicode.IsSpace) && !slices.Contains(strings.Split(text, "/"), "")
}

// ParseFork reads FORK=ORIGINAL.
func ParseFork(text string) (sink.Fork, error) {
	path, original, _ := strings.Cut(text, "=")
	if !isPath(path) || !isPath(original) {
		return sink.Fork{}, fmt.Errorf("fork %q is not FORK=ORIGINAL, as in example.com/yaml=gopkg.in/yaml.v3", text)
	}
	if !sink.IsKnown(original) {
		return sink.Fork{}, fmt.Errorf("fork %q: %s is not the import path of a known library; docs/encoders.md lists them", text, original)
	}
	return sink.Fork{Path: path, Original: original}, nil
}

// A Declared is a sink that the user declared.
type Declared struct {
	// Param is the parameter's index, not counting the receiver, or else
	// that of a type parameter, counting the receiver's first.
	Param  int
	IsType bool
	Codec  *codec.Codec
}

// declare finds a function's parameter by its name or its number.
func declare(fn types.Object, param string, c *codec.Codec) (Declared, error) {
	sig, ok := fn.Type().Underlying().(*types.Signature)
	if !ok {
		return Declared{}, fmt.Errorf("%s is not a function", fn.Name())
	}
	var allowed []string
	for i := range sig.Params().Len() {
		name := sig.Params().At(i).Name()
		if name == "" || name == "_" {
			name = strconv.Itoa(i)
		}
		if param == name || param == strconv.Itoa(i) {
			return Declared{Param: i, Codec: c}, nil
		}
		allowed = append(allowed, name)
	}
	for i, p := range TypeParams(sig) {
		if p.Obj().Name() == param {
			return Declared{Param: i, IsType: true, Codec: c}, nil
		}
		allowed = append(allowed, p.Obj().Name())
	}
	if len(allowed) == 0 {
		return Declared{}, fmt.Errorf("%s has no parameters", fn.Name())
	}
	return Declared{}, fmt.Errorf("%s has no parameter %q; it has %s", fn.Name(), param, strings.Join(allowed, ", "))
}

// TypeParams returns a function's type parameters, its receiver's first.
func TypeParams(sig *types.Signature) []*types.TypeParam {
	lists := []*types.TypeParamList{sig.RecvTypeParams(), sig.TypeParams()}
	if recv := sig.Recv(); recv != nil && types.IsInterface(recv.Type()) {
		if named, ok := recv.Type().(*types.Named); ok {
			lists[0] = named.Origin().TypeParams()
		}
	}
	var params []*types.TypeParam
	for _, list := range lists {
		for p := range list.TypeParams() {
			params = append(params, p)
		}
	}
	return params
}
