// Package entrypoints calls each entry point of each encoder with a value that it
// rejects, and of each decoder with a target that is no pointer.
package entrypoints

import (
	"bytes"
	"context"
	"encoding/asn1"
	"encoding/binary"
	"encoding/gob"
	"encoding/json"
	"encoding/xml"
	"io"
	"os"
	"reflect"
	"strings"

	burntsushi "github.com/BurntSushi/toml"
	"github.com/bytedance/sonic"
	"github.com/fxamacker/cbor/v2"
	ghodss "github.com/ghodss/yaml"
	mapstructure "github.com/go-viper/mapstructure/v2"
	goccyjson "github.com/goccy/go-json"
	goccyyaml "github.com/goccy/go-yaml"
	hashicorp0 "github.com/hashicorp/go-msgpack/codec"
	hashicorp "github.com/hashicorp/go-msgpack/v2/codec"
	jsoniter "github.com/json-iterator/go"
	_ "github.com/json-iterator/go/extra"
	"github.com/knadh/koanf/v2"
	mapstructure1 "github.com/mitchellh/mapstructure"
	naoina "github.com/naoina/toml"
	pelletier1 "github.com/pelletier/go-toml"
	pelletier "github.com/pelletier/go-toml/v2"
	segmentio "github.com/segmentio/encoding/json"
	"github.com/spf13/viper"
	ugorji "github.com/ugorji/go/codec"
	msgpack0 "github.com/vmihailenco/msgpack"
	msgpack4 "github.com/vmihailenco/msgpack/v4"
	"github.com/vmihailenco/msgpack/v5"
	bson1 "go.mongodb.org/mongo-driver/bson"
	"go.mongodb.org/mongo-driver/bson/bsonrw"
	"go.mongodb.org/mongo-driver/v2/bson"
	yaml2 "go.yaml.in/yaml/v2"
	yaml3 "go.yaml.in/yaml/v3"
	yaml4 "go.yaml.in/yaml/v4"
	gopkg2 "gopkg.in/yaml.v2"
	gopkg3 "gopkg.in/yaml.v3"
	sigs "sigs.k8s.io/yaml"
)

// Job is what every encoder rejects.
type Job struct{ Done []chan int }

func job() Job { return Job{Done: []chan int{make(chan int)}} }

// outbox is what those encoders reject that write the content of a channel.
func outbox() []chan<- int { return []chan<- int{make(chan<- int)} }

// Target is what every decoder could fill, given its address.
type Target struct{ Name string }

func second[T any](_ T, err error) error { return err }

func third[T, U any](_ T, _ U, err error) error { return err }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

const (
	jsonText     = `{"Name":"a"}`
	yamlText     = "name: a"
	tomlText     = `Name = "a"`
	emptyCBOR    = "\xa0"
	emptyMsgpack = "\x80"
	xmlText      = "<Target><Name>a</Name></Target>"
)

var (
	ctx     = context.Background()
	element = xml.StartElement{Name: xml.Name{Local: "job"}}
)

func gobText() io.Reader {
	var buf bytes.Buffer
	if err := gob.NewEncoder(&buf).Encode(Target{"a"}); err != nil {
		panic(err)
	}
	return &buf
}

func jsoniterStream() *jsoniter.Stream { return jsoniter.NewStream(jsoniter.ConfigDefault, nil, 64) }

func bson1Encoder() *bson1.Encoder {
	return must(bson1.NewEncoder(must(bsonrw.NewBSONValueWriter(io.Discard))))
}

func msgpackEncoder() *msgpack.Encoder { return msgpack.NewEncoder(io.Discard) }

func ugorjiEncoder() *ugorji.Encoder { return ugorji.NewEncoder(io.Discard, new(ugorji.MsgpackHandle)) }

func hashicorpEncoder() *hashicorp.Encoder {
	return hashicorp.NewEncoder(io.Discard, new(hashicorp.MsgpackHandle))
}

func bsonText() []byte { return must(bson.Marshal(Target{"a"})) }

func cborMode() cbor.UserBufferEncMode { return must(cbor.CoreDetEncOptions().UserBufferEncMode()) }

func nodeOf[Node any](unmarshal func([]byte, any) error) *Node {
	node := new(Node)
	return must(node, unmarshal([]byte(yamlText), node))
}

// Calls holds a call for each row, under the row's package and name.
var Calls = map[string]func() error{
	"encoding/json Marshal":        func() error { return second(json.Marshal(job())) },
	"encoding/json MarshalIndent":  func() error { return second(json.MarshalIndent(job(), "", " ")) },
	"encoding/json Encoder.Encode": func() error { return json.NewEncoder(io.Discard).Encode(job()) },
	"encoding/json Unmarshal":      func() error { return json.Unmarshal([]byte(jsonText), Target{}) },
	"encoding/json Decoder.Decode": func() error { return json.NewDecoder(strings.NewReader(jsonText)).Decode(Target{}) },

	"encoding/gob Encoder.Encode":      func() error { return gob.NewEncoder(io.Discard).Encode(job()) },
	"encoding/gob Encoder.EncodeValue": func() error { return gob.NewEncoder(io.Discard).EncodeValue(reflect.ValueOf(job())) },
	"encoding/gob Decoder.Decode":      func() error { return gob.NewDecoder(gobText()).Decode(Target{}) },

	"encoding/xml Marshal":               func() error { return second(xml.Marshal(job())) },
	"encoding/xml MarshalIndent":         func() error { return second(xml.MarshalIndent(job(), "", " ")) },
	"encoding/xml Encoder.Encode":        func() error { return xml.NewEncoder(io.Discard).Encode(job()) },
	"encoding/xml Encoder.EncodeElement": func() error { return xml.NewEncoder(io.Discard).EncodeElement(job(), element) },
	"encoding/xml Unmarshal":             func() error { return xml.Unmarshal([]byte(xmlText), Target{}) },
	"encoding/xml Decoder.Decode":        func() error { return xml.NewDecoder(strings.NewReader(xmlText)).Decode(Target{}) },
	"encoding/xml Decoder.DecodeElement": func() error { return xml.NewDecoder(strings.NewReader(xmlText)).DecodeElement(Target{}, nil) },

	"encoding/binary Write":  func() error { return binary.Write(io.Discard, binary.BigEndian, job()) },
	"encoding/binary Encode": func() error { return second(binary.Encode(nil, binary.BigEndian, job())) },
	"encoding/binary Append": func() error { return second(binary.Append(nil, binary.BigEndian, job())) },

	"encoding/asn1 Marshal":           func() error { return second(asn1.Marshal(job())) },
	"encoding/asn1 MarshalWithParams": func() error { return second(asn1.MarshalWithParams(job(), "set")) },

	"gopkg.in/yaml.v2 Marshal":         func() error { return second(gopkg2.Marshal(job())) },
	"gopkg.in/yaml.v2 Encoder.Encode":  func() error { return gopkg2.NewEncoder(io.Discard).Encode(job()) },
	"gopkg.in/yaml.v2 Unmarshal":       func() error { return gopkg2.Unmarshal([]byte(yamlText), Target{}) },
	"gopkg.in/yaml.v2 Decoder.Decode":  func() error { return gopkg2.NewDecoder(strings.NewReader(yamlText)).Decode(Target{}) },
	"gopkg.in/yaml.v2 UnmarshalStrict": func() error { return gopkg2.UnmarshalStrict([]byte(yamlText), Target{}) },

	"go.yaml.in/yaml/v2 Marshal":         func() error { return second(yaml2.Marshal(job())) },
	"go.yaml.in/yaml/v2 Encoder.Encode":  func() error { return yaml2.NewEncoder(io.Discard).Encode(job()) },
	"go.yaml.in/yaml/v2 Unmarshal":       func() error { return yaml2.Unmarshal([]byte(yamlText), Target{}) },
	"go.yaml.in/yaml/v2 Decoder.Decode":  func() error { return yaml2.NewDecoder(strings.NewReader(yamlText)).Decode(Target{}) },
	"go.yaml.in/yaml/v2 UnmarshalStrict": func() error { return yaml2.UnmarshalStrict([]byte(yamlText), Target{}) },

	"gopkg.in/yaml.v3 Marshal":        func() error { return second(gopkg3.Marshal(job())) },
	"gopkg.in/yaml.v3 Encoder.Encode": func() error { return gopkg3.NewEncoder(io.Discard).Encode(job()) },
	"gopkg.in/yaml.v3 Unmarshal":      func() error { return gopkg3.Unmarshal([]byte(yamlText), Target{}) },
	"gopkg.in/yaml.v3 Decoder.Decode": func() error { return gopkg3.NewDecoder(strings.NewReader(yamlText)).Decode(Target{}) },
	"gopkg.in/yaml.v3 Node.Encode":    func() error { return new(gopkg3.Node).Encode(job()) },
	"gopkg.in/yaml.v3 Node.Decode":    func() error { return nodeOf[gopkg3.Node](gopkg3.Unmarshal).Decode(Target{}) },

	"go.yaml.in/yaml/v3 Marshal":        func() error { return second(yaml3.Marshal(job())) },
	"go.yaml.in/yaml/v3 Encoder.Encode": func() error { return yaml3.NewEncoder(io.Discard).Encode(job()) },
	"go.yaml.in/yaml/v3 Unmarshal":      func() error { return yaml3.Unmarshal([]byte(yamlText), Target{}) },
	"go.yaml.in/yaml/v3 Decoder.Decode": func() error { return yaml3.NewDecoder(strings.NewReader(yamlText)).Decode(Target{}) },
	"go.yaml.in/yaml/v3 Node.Encode":    func() error { return new(yaml3.Node).Encode(job()) },
	"go.yaml.in/yaml/v3 Node.Decode":    func() error { return nodeOf[yaml3.Node](yaml3.Unmarshal).Decode(Target{}) },

	"go.yaml.in/yaml/v4 Marshal":        func() error { return second(yaml4.Marshal(job())) },
	"go.yaml.in/yaml/v4 Encoder.Encode": func() error { return yaml4.NewEncoder(io.Discard).Encode(job()) },
	"go.yaml.in/yaml/v4 Unmarshal":      func() error { return yaml4.Unmarshal([]byte(yamlText), Target{}) },
	"go.yaml.in/yaml/v4 Decoder.Decode": func() error { return yaml4.NewDecoder(strings.NewReader(yamlText)).Decode(Target{}) },

	"go.yaml.in/yaml/v4/internal/libyaml Node.Encode": func() error { return new(yaml4.Node).Encode(job()) },
	"go.yaml.in/yaml/v4/internal/libyaml Node.Decode": func() error { return nodeOf[yaml4.Node](yaml4.Unmarshal).Decode(Target{}) },

	"go.yaml.in/yaml/v4 Dump":        func() error { return second(yaml4.Dump(job(), yaml4.WithV3Defaults())) },
	"go.yaml.in/yaml/v4 Dumper.Dump": func() error { return must(yaml4.NewDumper(io.Discard)).Dump(job()) },
	"go.yaml.in/yaml/v4 Load":        func() error { return yaml4.Load([]byte(yamlText), Target{}) },
	"go.yaml.in/yaml/v4 Loader.Load": func() error { return must(yaml4.NewLoader(strings.NewReader(yamlText))).Load(Target{}) },

	"sigs.k8s.io/yaml Marshal":   func() error { return second(sigs.Marshal(job())) },
	"sigs.k8s.io/yaml Unmarshal": func() error { return sigs.Unmarshal([]byte(yamlText), Target{}) },

	"github.com/ghodss/yaml Marshal":   func() error { return second(ghodss.Marshal(job())) },
	"github.com/ghodss/yaml Unmarshal": func() error { return ghodss.Unmarshal([]byte(yamlText), Target{}) },

	"sigs.k8s.io/yaml UnmarshalStrict": func() error { return sigs.UnmarshalStrict([]byte(yamlText), Target{}) },

	"github.com/goccy/go-yaml Marshal":                     func() error { return second(goccyyaml.Marshal(job())) },
	"github.com/goccy/go-yaml MarshalWithOptions":          func() error { return second(goccyyaml.MarshalWithOptions(job(), goccyyaml.Indent(4))) },
	"github.com/goccy/go-yaml MarshalContext":              func() error { return second(goccyyaml.MarshalContext(ctx, job())) },
	"github.com/goccy/go-yaml ValueToNode":                 func() error { return second(goccyyaml.ValueToNode(job())) },
	"github.com/goccy/go-yaml Encoder.Encode":              func() error { return goccyyaml.NewEncoder(io.Discard).Encode(job()) },
	"github.com/goccy/go-yaml Encoder.EncodeContext":       func() error { return goccyyaml.NewEncoder(io.Discard).EncodeContext(ctx, job()) },
	"github.com/goccy/go-yaml Encoder.EncodeToNode":        func() error { return second(goccyyaml.NewEncoder(io.Discard).EncodeToNode(job())) },
	"github.com/goccy/go-yaml Encoder.EncodeToNodeContext": func() error { return second(goccyyaml.NewEncoder(io.Discard).EncodeToNodeContext(ctx, job())) },

	"github.com/json-iterator/go Marshal":             func() error { return second(jsoniter.Marshal(job())) },
	"github.com/json-iterator/go MarshalIndent":       func() error { return second(jsoniter.MarshalIndent(job(), "", " ")) },
	"github.com/json-iterator/go MarshalToString":     func() error { return second(jsoniter.MarshalToString(job())) },
	"github.com/json-iterator/go API.Marshal":         func() error { return second(jsoniter.ConfigFastest.Marshal(job())) },
	"github.com/json-iterator/go API.MarshalIndent":   func() error { return second(jsoniter.ConfigDefault.MarshalIndent(job(), "", " ")) },
	"github.com/json-iterator/go API.MarshalToString": func() error { return second(jsoniter.ConfigDefault.MarshalToString(job())) },
	"github.com/json-iterator/go Encoder.Encode":      func() error { return jsoniter.ConfigDefault.NewEncoder(io.Discard).Encode(job()) },

	"github.com/bytedance/sonic Marshal":             func() error { return second(sonic.Marshal(job())) },
	"github.com/bytedance/sonic MarshalIndent":       func() error { return second(sonic.MarshalIndent(job(), "", " ")) },
	"github.com/bytedance/sonic MarshalString":       func() error { return second(sonic.MarshalString(job())) },
	"github.com/bytedance/sonic API.Marshal":         func() error { return second(sonic.ConfigFastest.Marshal(job())) },
	"github.com/bytedance/sonic API.MarshalIndent":   func() error { return second(sonic.ConfigDefault.MarshalIndent(job(), "", " ")) },
	"github.com/bytedance/sonic API.MarshalToString": func() error { return second(sonic.ConfigDefault.MarshalToString(job())) },
	"github.com/bytedance/sonic Encoder.Encode":      func() error { return sonic.ConfigDefault.NewEncoder(io.Discard).Encode(job()) },

	"github.com/json-iterator/go Stream.WriteVal": func() error { s := jsoniterStream(); s.WriteVal(job()); return s.Error },

	"github.com/goccy/go-json MarshalOf":                func() error { return second(goccyjson.MarshalOf(job())) },
	"github.com/goccy/go-json Marshal":                  func() error { return second(goccyjson.Marshal(job())) },
	"github.com/goccy/go-json MarshalNoEscape":          func() error { return second(goccyjson.MarshalNoEscape(job())) },
	"github.com/goccy/go-json MarshalWithOption":        func() error { return second(goccyjson.MarshalWithOption(job(), goccyjson.UnorderedMap())) },
	"github.com/goccy/go-json MarshalIndent":            func() error { return second(goccyjson.MarshalIndent(job(), "", " ")) },
	"github.com/goccy/go-json MarshalIndentWithOption":  func() error { return second(goccyjson.MarshalIndentWithOption(job(), "", " ")) },
	"github.com/goccy/go-json MarshalContext":           func() error { return second(goccyjson.MarshalContext(ctx, job())) },
	"github.com/goccy/go-json Encoder.Encode":           func() error { return goccyjson.NewEncoder(io.Discard).Encode(job()) },
	"github.com/goccy/go-json Encoder.EncodeWithOption": func() error { return goccyjson.NewEncoder(io.Discard).EncodeWithOption(job()) },
	"github.com/goccy/go-json Encoder.EncodeContext":    func() error { return goccyjson.NewEncoder(io.Discard).EncodeContext(ctx, job()) },

	"github.com/BurntSushi/toml Marshal":        func() error { return second(burntsushi.Marshal(job())) },
	"github.com/BurntSushi/toml Encoder.Encode": func() error { return burntsushi.NewEncoder(io.Discard).Encode(job()) },

	"github.com/pelletier/go-toml/v2 Marshal":        func() error { return second(pelletier.Marshal(job())) },
	"github.com/pelletier/go-toml/v2 Encoder.Encode": func() error { return pelletier.NewEncoder(io.Discard).Encode(job()) },

	"github.com/pelletier/go-toml Marshal":        func() error { return second(pelletier1.Marshal(job())) },
	"github.com/pelletier/go-toml Encoder.Encode": func() error { return pelletier1.NewEncoder(io.Discard).Encode(job()) },

	"github.com/naoina/toml Marshal":        func() error { return second(naoina.Marshal(job())) },
	"github.com/naoina/toml Config.Marshal": func() error { return second(naoina.DefaultConfig.Marshal(job())) },
	"github.com/naoina/toml Encoder.Encode": func() error { return naoina.NewEncoder(io.Discard).Encode(job()) },

	"github.com/vmihailenco/msgpack Marshal":             func() error { return second(msgpack0.Marshal(job())) },
	"github.com/vmihailenco/msgpack Encoder.Encode":      func() error { return msgpack0.NewEncoder(io.Discard).Encode(job()) },
	"github.com/vmihailenco/msgpack Encoder.EncodeMulti": func() error { return msgpack0.NewEncoder(io.Discard).EncodeMulti(1, job()) },
	"github.com/segmentio/encoding/json Marshal":         func() error { return second(segmentio.Marshal(job())) },
	"github.com/segmentio/encoding/json MarshalIndent":   func() error { return second(segmentio.MarshalIndent(job(), "", " ")) },
	"github.com/segmentio/encoding/json Append":          func() error { return second(segmentio.Append(nil, job(), 0)) },
	"github.com/segmentio/encoding/json Encoder.Encode":  func() error { return segmentio.NewEncoder(io.Discard).Encode(job()) },
	"github.com/segmentio/encoding/json Unmarshal":       func() error { return segmentio.Unmarshal([]byte(jsonText), Target{}) },
	"github.com/segmentio/encoding/json Parse":           func() error { return second(segmentio.Parse([]byte(jsonText), Target{}, 0)) },
	"github.com/segmentio/encoding/json Decoder.Decode":  func() error { return segmentio.NewDecoder(strings.NewReader(jsonText)).Decode(Target{}) },

	"github.com/vmihailenco/msgpack/v4 Marshal":             func() error { return second(msgpack4.Marshal(job())) },
	"github.com/vmihailenco/msgpack/v4 Encoder.Encode":      func() error { return msgpack4.NewEncoder(io.Discard).Encode(job()) },
	"github.com/vmihailenco/msgpack/v4 Encoder.EncodeMulti": func() error { return msgpack4.NewEncoder(io.Discard).EncodeMulti(1, job()) },

	"github.com/ugorji/go/codec Encoder.Encode":     func() error { return ugorjiEncoder().Encode(outbox()) },
	"github.com/ugorji/go/codec Encoder.MustEncode": func() error { ugorjiEncoder().MustEncode(outbox()); return nil },

	"github.com/hashicorp/go-msgpack/v2/codec Encoder.Encode":     func() error { return hashicorpEncoder().Encode(outbox()) },
	"github.com/hashicorp/go-msgpack/v2/codec Encoder.MustEncode": func() error { hashicorpEncoder().MustEncode(outbox()); return nil },

	"github.com/hashicorp/go-msgpack/codec Encoder.Encode": func() error { return hashicorp0.NewEncoder(io.Discard, new(hashicorp0.MsgpackHandle)).Encode(job()) },

	"go.mongodb.org/mongo-driver/v2/bson Unmarshal":        func() error { return bson.Unmarshal(bsonText(), Target{}) },
	"go.mongodb.org/mongo-driver/v2/bson UnmarshalExtJSON": func() error { return bson.UnmarshalExtJSON([]byte(jsonText), false, Target{}) },
	"go.mongodb.org/mongo-driver/v2/bson Decoder.Decode": func() error {
		return bson.NewDecoder(bson.NewDocumentReader(bytes.NewReader(bsonText()))).Decode(Target{})
	},
	"go.mongodb.org/mongo-driver/v2/bson UnmarshalValue": func() error { return bson.UnmarshalValue(bson.TypeEmbeddedDocument, bsonText(), Target{}) },
	"go.mongodb.org/mongo-driver/v2/bson RawValue.Unmarshal": func() error {
		return bson.RawValue{Type: bson.TypeEmbeddedDocument, Value: bsonText()}.Unmarshal(Target{})
	},

	"go.mongodb.org/mongo-driver/bson Unmarshal":        func() error { return bson1.Unmarshal(bsonText(), Target{}) },
	"go.mongodb.org/mongo-driver/bson UnmarshalExtJSON": func() error { return bson1.UnmarshalExtJSON([]byte(jsonText), false, Target{}) },
	"go.mongodb.org/mongo-driver/bson Decoder.Decode":   func() error { return must(bson1.NewDecoder(bsonrw.NewBSONDocumentReader(bsonText()))).Decode(Target{}) },
	"go.mongodb.org/mongo-driver/bson UnmarshalValue":   func() error { return bson1.UnmarshalValue(bson1.TypeEmbeddedDocument, bsonText(), Target{}) },
	"go.mongodb.org/mongo-driver/bson RawValue.Unmarshal": func() error {
		return bson1.RawValue{Type: bson1.TypeEmbeddedDocument, Value: bsonText()}.Unmarshal(Target{})
	},

	"github.com/vmihailenco/msgpack/v5 Marshal":                 func() error { return second(msgpack.Marshal(job())) },
	"github.com/vmihailenco/msgpack/v5 Encoder.Encode":          func() error { return msgpack.NewEncoder(io.Discard).Encode(job()) },
	"github.com/vmihailenco/msgpack/v5 Encoder.EncodeMap":       func() error { return msgpackEncoder().EncodeMap(map[string]any{"a": job()}) },
	"github.com/vmihailenco/msgpack/v5 Encoder.EncodeMapSorted": func() error { return msgpackEncoder().EncodeMapSorted(map[string]any{"a": job()}) },
	"github.com/vmihailenco/msgpack/v5 Encoder.EncodeMulti":     func() error { return msgpackEncoder().EncodeMulti(1, job()) },

	"github.com/fxamacker/cbor/v2 Marshal":                           func() error { return second(cbor.Marshal(job())) },
	"github.com/fxamacker/cbor/v2 Encoder.Encode":                    func() error { return cbor.NewEncoder(io.Discard).Encode(job()) },
	"github.com/fxamacker/cbor/v2 MarshalToBuffer":                   func() error { return cbor.MarshalToBuffer(job(), new(bytes.Buffer)) },
	"github.com/fxamacker/cbor/v2 EncMode.Marshal":                   func() error { return second(must(cbor.CoreDetEncOptions().EncMode()).Marshal(job())) },
	"github.com/fxamacker/cbor/v2 UserBufferEncMode.MarshalToBuffer": func() error { return cborMode().MarshalToBuffer(job(), new(bytes.Buffer)) },

	"go.mongodb.org/mongo-driver/v2/bson Marshal":              func() error { return second(bson.Marshal(job())) },
	"go.mongodb.org/mongo-driver/v2/bson MarshalValue":         func() error { return third(bson.MarshalValue(job())) },
	"go.mongodb.org/mongo-driver/v2/bson MarshalExtJSON":       func() error { return second(bson.MarshalExtJSON(job(), true, true)) },
	"go.mongodb.org/mongo-driver/v2/bson MarshalExtJSONIndent": func() error { return second(bson.MarshalExtJSONIndent(job(), true, true, "", " ")) },
	"go.mongodb.org/mongo-driver/v2/bson Encoder.Encode":       func() error { return bson.NewEncoder(bson.NewDocumentWriter(io.Discard)).Encode(job()) },

	"go.mongodb.org/mongo-driver/bson Marshal":              func() error { return second(bson1.Marshal(job())) },
	"go.mongodb.org/mongo-driver/bson MarshalValue":         func() error { return third(bson1.MarshalValue(job())) },
	"go.mongodb.org/mongo-driver/bson MarshalExtJSON":       func() error { return second(bson1.MarshalExtJSON(job(), true, true)) },
	"go.mongodb.org/mongo-driver/bson MarshalExtJSONIndent": func() error { return second(bson1.MarshalExtJSONIndent(job(), true, true, "", " ")) },
	"go.mongodb.org/mongo-driver/bson Encoder.Encode":       func() error { return bson1Encoder().Encode(job()) },
	"go.mongodb.org/mongo-driver/bson MarshalAppend":        func() error { return second(bson1.MarshalAppend(nil, job())) },
	"go.mongodb.org/mongo-driver/bson MarshalValueAppend":   func() error { return third(bson1.MarshalValueAppend(nil, job())) },
	"go.mongodb.org/mongo-driver/bson MarshalExtJSONAppend": func() error { return second(bson1.MarshalExtJSONAppend(nil, job(), true, true)) },

	"github.com/json-iterator/go Unmarshal":                  func() error { return jsoniter.Unmarshal([]byte(jsonText), Target{}) },
	"github.com/json-iterator/go Decoder.Decode":             func() error { return jsoniter.NewDecoder(strings.NewReader(jsonText)).Decode(Target{}) },
	"github.com/goccy/go-json Unmarshal":                     func() error { return goccyjson.Unmarshal([]byte(jsonText), Target{}) },
	"github.com/goccy/go-json Decoder.Decode":                func() error { return goccyjson.NewDecoder(strings.NewReader(jsonText)).Decode(Target{}) },
	"github.com/json-iterator/go UnmarshalFromString":        func() error { return jsoniter.UnmarshalFromString(jsonText, Target{}) },
	"github.com/json-iterator/go API.Unmarshal":              func() error { return jsoniter.ConfigDefault.Unmarshal([]byte(jsonText), Target{}) },
	"github.com/json-iterator/go API.UnmarshalFromString":    func() error { return jsoniter.ConfigDefault.UnmarshalFromString(jsonText, Target{}) },
	"github.com/bytedance/sonic Unmarshal":                   func() error { return sonic.Unmarshal([]byte(jsonText), Target{}) },
	"github.com/bytedance/sonic UnmarshalString":             func() error { return sonic.UnmarshalString(jsonText, Target{}) },
	"github.com/bytedance/sonic API.Unmarshal":               func() error { return sonic.ConfigDefault.Unmarshal([]byte(jsonText), Target{}) },
	"github.com/bytedance/sonic Decoder.Decode":              func() error { return sonic.ConfigDefault.NewDecoder(strings.NewReader(jsonText)).Decode(Target{}) },
	"github.com/BurntSushi/toml Unmarshal":                   func() error { return burntsushi.Unmarshal([]byte(tomlText), Target{}) },
	"github.com/pelletier/go-toml/v2 Unmarshal":              func() error { return pelletier.Unmarshal([]byte(tomlText), Target{}) },
	"github.com/pelletier/go-toml/v2 Decoder.Decode":         func() error { return pelletier.NewDecoder(strings.NewReader(tomlText)).Decode(Target{}) },
	"github.com/BurntSushi/toml Decoder.Decode":              func() error { return second(burntsushi.NewDecoder(strings.NewReader(tomlText)).Decode(Target{})) },
	"github.com/BurntSushi/toml Decode":                      func() error { return second(burntsushi.Decode(tomlText, Target{})) },
	"github.com/BurntSushi/toml DecodeFile":                  func() error { return second(burntsushi.DecodeFile(os.DevNull, Target{})) },
	"github.com/fxamacker/cbor/v2 Unmarshal":                 func() error { return cbor.Unmarshal([]byte(emptyCBOR), Target{}) },
	"github.com/fxamacker/cbor/v2 Decoder.Decode":            func() error { return cbor.NewDecoder(strings.NewReader(emptyCBOR)).Decode(Target{}) },
	"github.com/vmihailenco/msgpack/v4 Unmarshal":            func() error { return msgpack4.Unmarshal([]byte(emptyMsgpack), Target{}) },
	"github.com/vmihailenco/msgpack/v4 Decoder.Decode":       func() error { return msgpack4.NewDecoder(strings.NewReader(emptyMsgpack)).Decode(Target{}) },
	"github.com/vmihailenco/msgpack/v5 Unmarshal":            func() error { return msgpack.Unmarshal([]byte(emptyMsgpack), Target{}) },
	"github.com/vmihailenco/msgpack/v5 Decoder.Decode":       func() error { return msgpack.NewDecoder(strings.NewReader(emptyMsgpack)).Decode(Target{}) },
	"github.com/fxamacker/cbor/v2 UnmarshalFirst":            func() error { return second(cbor.UnmarshalFirst([]byte(emptyCBOR), Target{})) },
	"github.com/fxamacker/cbor/v2 DecMode.Unmarshal":         func() error { return must(cbor.DecOptions{}.DecMode()).Unmarshal([]byte(emptyCBOR), Target{}) },
	"github.com/spf13/viper Unmarshal":                       func() error { return viper.Unmarshal(Target{}) },
	"github.com/spf13/viper UnmarshalExact":                  func() error { return viper.UnmarshalExact(Target{}) },
	"github.com/spf13/viper UnmarshalKey":                    func() error { return viper.UnmarshalKey("k", Target{}) },
	"github.com/spf13/viper Viper.Unmarshal":                 func() error { return viper.New().Unmarshal(Target{}) },
	"github.com/spf13/viper Viper.UnmarshalExact":            func() error { return viper.New().UnmarshalExact(Target{}) },
	"github.com/spf13/viper Viper.UnmarshalKey":              func() error { return viper.New().UnmarshalKey("k", Target{}) },
	"github.com/mitchellh/mapstructure Decode":               func() error { return mapstructure1.Decode(nil, Target{}) },
	"github.com/mitchellh/mapstructure DecodeMetadata":       func() error { return mapstructure1.DecodeMetadata(nil, Target{}, nil) },
	"github.com/mitchellh/mapstructure WeakDecode":           func() error { return mapstructure1.WeakDecode(nil, Target{}) },
	"github.com/mitchellh/mapstructure WeakDecodeMetadata":   func() error { return mapstructure1.WeakDecodeMetadata(nil, Target{}, nil) },
	"github.com/go-viper/mapstructure/v2 Decode":             func() error { return mapstructure.Decode(nil, Target{}) },
	"github.com/go-viper/mapstructure/v2 DecodeMetadata":     func() error { return mapstructure.DecodeMetadata(nil, Target{}, nil) },
	"github.com/go-viper/mapstructure/v2 WeakDecode":         func() error { return mapstructure.WeakDecode(nil, Target{}) },
	"github.com/go-viper/mapstructure/v2 WeakDecodeMetadata": func() error { return mapstructure.WeakDecodeMetadata(nil, Target{}, nil) },
	"github.com/knadh/koanf/v2 Koanf.Unmarshal":              func() error { return koanf.New(".").Unmarshal("", Target{}) },
}
