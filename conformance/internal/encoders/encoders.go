// Package encoders wraps each real encoder in a function of one shape.
//
// The generated program calls these functions, and the analyzer reads calls
// to the same ones, so both see the library through the same line.
package encoders

import (
	"bytes"
	"encoding/asn1"
	"encoding/binary"
	"encoding/gob"
	"encoding/json"
	"encoding/xml"

	burntsushi "github.com/BurntSushi/toml"
	"github.com/bytedance/sonic"
	"github.com/fxamacker/cbor/v2"
	ghodss "github.com/ghodss/yaml"
	goccyjson "github.com/goccy/go-json"
	goccyyaml "github.com/goccy/go-yaml"
	hashicorp0 "github.com/hashicorp/go-msgpack/codec"
	hashicorp "github.com/hashicorp/go-msgpack/v2/codec"
	jsoniter "github.com/json-iterator/go"
	naoina "github.com/naoina/toml"
	pelletier1 "github.com/pelletier/go-toml"
	pelletier "github.com/pelletier/go-toml/v2"
	ugorji "github.com/ugorji/go/codec"
	msgpack4 "github.com/vmihailenco/msgpack/v4"
	"github.com/vmihailenco/msgpack/v5"
	bson1 "go.mongodb.org/mongo-driver/bson"
	"go.mongodb.org/mongo-driver/v2/bson"
	yaml2 "go.yaml.in/yaml/v2"
	yaml3 "go.yaml.in/yaml/v3"
	yaml4 "go.yaml.in/yaml/v4"
	gopkg2 "gopkg.in/yaml.v2"
	gopkg3 "gopkg.in/yaml.v3"
	sigs "sigs.k8s.io/yaml"
)

// An Encoder is one real encoder.
type Encoder struct {
	// Name is that of the function in Encode.
	Name   string
	Encode func(any) ([]byte, error)
	// Tags holds the keys of the struct tags that it reads. The first with a value counts.
	Tags []string
	// ReadsTypes says that it looks below a nil pointer or an empty container.
	ReadsTypes bool
	// DrainsChannels says that it writes what a channel holds.
	DrainsChannels bool
	// Lossless says that it writes all of a value or nothing.
	Lossless bool
	// Unmodelled matches the errors that no rule on one type can foretell. Silence on them is no
	// miss, as long as they stay rare; a report where the encoder succeeds is wrong all the same.
	Unmodelled string
}

// All returns the encoders that this version of Go has.
func All() []Encoder {
	jsonTag, yamlTag := []string{"json"}, []string{"yaml"}
	return append([]Encoder{
		{Name: "JSON", Encode: JSON, Tags: jsonTag},
		{Name: "Gob", Encode: Gob, ReadsTypes: true},
		{Name: "XML", Encode: XML, Tags: []string{"xml"}},
		{Name: "XMLElement", Encode: XMLElement, Tags: []string{"xml"}},
		{Name: "Binary", Encode: Binary, Lossless: true},
		{Name: "ASN1", Encode: ASN1, Lossless: true},
		// It misreads some structs whose only field that takes room is a pointer.
		{Name: "Jsoniter", Encode: Jsoniter, Tags: jsonTag, Unmodelled: `^panic: .*nil pointer dereference|^crash: |unsafe.Pointer is unsupported`},
		{Name: "GoccyJSON", Encode: GoccyJSON, Tags: jsonTag},
		{Name: "Sonic", Encode: Sonic, Tags: jsonTag},
		{Name: "YAML2", Encode: YAML2, Tags: yamlTag},
		{Name: "YAML3", Encode: YAML3, Tags: yamlTag},
		{Name: "YAML4", Encode: YAML4, Tags: yamlTag},
		{Name: "GopkgYAML2", Encode: GopkgYAML2, Tags: yamlTag},
		{Name: "GopkgYAML3", Encode: GopkgYAML3, Tags: yamlTag},
		{Name: "SigsYAML", Encode: SigsYAML, Tags: jsonTag},
		{Name: "GhodssYAML", Encode: GhodssYAML, Tags: jsonTag},
		{Name: "GoccyYAML", Encode: GoccyYAML, Tags: []string{"yaml", "json"}},
		// Both depend on the other fields or elements: whether all are empty, or all are tables.
		{Name: "BurntSushi", Encode: BurntSushi, Tags: []string{"toml"}, Unmodelled: `from unexported field|top-level values`},
		{Name: "Pelletier", Encode: Pelletier, Tags: []string{"toml"}},
		{Name: "Pelletier1", Encode: Pelletier1, Tags: []string{"toml"}},
		{Name: "Naoina", Encode: Naoina, Tags: []string{"toml"}},
		{Name: "BSON", Encode: BSON, Tags: []string{"bson"}},
		{Name: "BSONValue", Encode: BSONValue, Tags: []string{"bson"}},
		{Name: "BSON1", Encode: BSON1, Tags: []string{"bson"}},
		{Name: "Msgpack", Encode: Msgpack, Tags: []string{"msgpack"}},
		{Name: "Msgpack4", Encode: Msgpack4, Tags: []string{"msgpack"}},
		// It misreads some arrays and structs that hold one pointer.
		{Name: "Ugorji", Encode: Ugorji, Tags: []string{"codec", "json"}, DrainsChannels: true, Unmodelled: `^crash: fault|nil pointer dereference`},
		{Name: "Hashicorp", Encode: Hashicorp, Tags: []string{"codec", "json"}, DrainsChannels: true},
		{Name: "Hashicorp0", Encode: Hashicorp0, Tags: []string{"codec"}},
		{Name: "CBOR", Encode: CBOR, Tags: []string{"cbor", "json"}},
	}, jsonV2Encoders()...)
}

func JSON(v any) ([]byte, error)       { return json.Marshal(v) }
func XML(v any) ([]byte, error)        { return xml.Marshal(v) }
func Binary(v any) ([]byte, error)     { return binary.Append(nil, binary.BigEndian, v) }
func ASN1(v any) ([]byte, error)       { return asn1.Marshal(v) }
func Jsoniter(v any) ([]byte, error)   { return jsoniter.Marshal(v) }
func GoccyJSON(v any) ([]byte, error)  { return goccyjson.Marshal(v) }
func Sonic(v any) ([]byte, error)      { return sonic.Marshal(v) }
func YAML2(v any) ([]byte, error)      { return yaml2.Marshal(v) }
func YAML3(v any) ([]byte, error)      { return yaml3.Marshal(v) }
func YAML4(v any) ([]byte, error)      { return yaml4.Marshal(v) }
func GopkgYAML2(v any) ([]byte, error) { return gopkg2.Marshal(v) }
func GopkgYAML3(v any) ([]byte, error) { return gopkg3.Marshal(v) }
func SigsYAML(v any) ([]byte, error)   { return sigs.Marshal(v) }
func GhodssYAML(v any) ([]byte, error) { return ghodss.Marshal(v) }
func GoccyYAML(v any) ([]byte, error)  { return goccyyaml.Marshal(v) }
func BurntSushi(v any) ([]byte, error) { return burntsushi.Marshal(v) }
func Pelletier(v any) ([]byte, error)  { return pelletier.Marshal(v) }
func Pelletier1(v any) ([]byte, error) { return pelletier1.Marshal(v) }
func Naoina(v any) ([]byte, error)     { return naoina.Marshal(v) }
func Msgpack4(v any) ([]byte, error)   { return msgpack4.Marshal(v) }
func BSON(v any) ([]byte, error)       { return bson.Marshal(v) }
func BSON1(v any) ([]byte, error)      { return bson1.Marshal(v) }
func Msgpack(v any) ([]byte, error)    { return msgpack.Marshal(v) }
func CBOR(v any) ([]byte, error)       { return cbor.Marshal(v) }

func Gob(v any) ([]byte, error) {
	var buf bytes.Buffer
	err := gob.NewEncoder(&buf).Encode(v)
	return buf.Bytes(), err
}

func XMLElement(v any) ([]byte, error) {
	var buf bytes.Buffer
	err := xml.NewEncoder(&buf).EncodeElement(v, xml.StartElement{Name: xml.Name{Local: "root"}})
	return buf.Bytes(), err
}

func BSONValue(v any) ([]byte, error) {
	_, data, err := bson.MarshalValue(v)
	return data, err
}

func Ugorji(v any) ([]byte, error) {
	var buf bytes.Buffer
	err := ugorji.NewEncoder(&buf, new(ugorji.MsgpackHandle)).Encode(v)
	return buf.Bytes(), err
}

func Hashicorp(v any) ([]byte, error) {
	var buf bytes.Buffer
	err := hashicorp.NewEncoder(&buf, new(hashicorp.MsgpackHandle)).Encode(v)
	return buf.Bytes(), err
}

func Hashicorp0(v any) ([]byte, error) {
	var buf bytes.Buffer
	err := hashicorp0.NewEncoder(&buf, new(hashicorp0.MsgpackHandle)).Encode(v)
	return buf.Bytes(), err
}
