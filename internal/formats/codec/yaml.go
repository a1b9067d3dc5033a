package codec

import (
	"go/types"
	"strings"
)

// The major versions of go-yaml. Version 3 has a codec for each import path, as each has a Node of its own.
const (
	GopkgYAML ID = "gopkg-yaml"
	YAML      ID = "yaml"
	YAMLv2    ID = "yaml-v2"
	YAMLv4    ID = "yaml-v4"
)

var (
	yamlCodec      = Codec{ID: YAML, Name: "yaml.v3", Tag: "yaml", Look: goYAMLv3.look}
	gopkgYAMLCodec = Codec{ID: GopkgYAML, Name: "yaml.v3", Tag: "yaml", Look: gopkgYAML.look}
	yamlV2Codec    = Codec{ID: YAMLv2, Name: "yaml.v2", Tag: "yaml", Look: goYAMLv2.look}
	yamlV4Codec    = Codec{ID: YAMLv4, Name: "yaml.v4", Tag: "yaml", Look: goYAMLv4.look, Option: yamlV4Option}
)

var (
	goYAMLv2  = goYAML{encoder{name: "yaml.v2", tag: "yaml"}, 2, ""}
	goYAMLv3  = goYAML{encoder{name: "yaml.v3", tag: "yaml"}, 3, "go.yaml.in/yaml/v3"}
	gopkgYAML = goYAML{encoder{name: "yaml.v3", tag: "yaml"}, 3, "gopkg.in/yaml.v3"}
	goYAMLv4  = goYAML{encoder{name: "yaml.v4", tag: "yaml"}, 4, "go.yaml.in/yaml/v4/internal/libyaml"}
	// Up to 1.4, sigs.k8s.io/yaml carries a copy of version 3, which the codec of that version stands for too.
	sigsYAML = goYAML{encoder{name: "yaml.v3", tag: "yaml"}, 3, "sigs.k8s.io/yaml/goyaml.v3"}
)

// yamlV4Option lets through the options that only shape the text.
func yamlV4Option(mode Mode, name string, _ bool) (Mode, bool) {
	option, ok := strings.CutPrefix(name, "go.yaml.in/yaml/v4.With")
	return mode, ok && option != "Plugin" && option != "AllDocuments"
}

// goYAML never takes an address: a method on the pointer is called only where the value is a pointer.
// So its mode is addressable straight behind a pointer, and nowhere else.
type goYAML struct {
	encoder
	major    int
	nodeHome string // the package that declares its Node
}

func (y goYAML) look(t types.Type, mode Mode, _ Env) Node {
	switch t.Underlying().(type) {
	case *types.Pointer:
		_, plain := t.(*types.Pointer)
		pointsToTime := plain && isTime(deref(t))
		if pointsToTime && mode == yamlHeld && y.major > 2 {
			return Node{Fault: y.fails("panics on a pointer to a time inside an interface")}
		}
		return methodSetPointer(t, yamlInner)
	case *types.Interface:
		if mode == Root {
			return y.open(t, Root)
		}
		return y.open(t, yamlHeld)
	}
	called, uncalled := firstMethod(t, mode.has(addressable), marshalYAML, marshalText)
	if called.found() {
		return y.handOver(t, called)
	}
	return y.withUncalled(y.byKind(t), t, uncalled)
}

func (y goYAML) byKind(t types.Type) Node {
	switch under := t.Underlying().(type) {
	case *types.Struct:
		return y.structNode(t)
	case *types.Slice:
		return partNode(Element, under.Elem(), yamlInner)
	case *types.Array:
		return arrayNode(under, yamlInner)
	case *types.Map:
		return mapNode(under, yamlInner)
	}
	if isUnrepresentable(t) {
		return y.rejects(t)
	}
	return Node{}
}

// The modes of go-yaml.
const (
	yamlInner Mode = addressable << (iota + 1) // below the root
	yamlHeld                                   // straight inside an interface there

	// The rest mark fields for structNode, which does not pass them on.
	yamlUnreachable
	yamlDecodeOnly
	yamlAlwaysOmitted
)
