package inspect

import (
	"encoding/xml"
	"reflect"
	"strings"
)

// A hook is a method through which an encoder writes a value, such as MarshalJSON.
//
// Whether the encoder calls a hook cannot be tried on the user's type: on a made-up value the method might
// wait for ever, and without the method the encoder would read what a lock guards. So it is tried on a probe.

// A probe has one hook, which notes that it was called.
type probe struct {
	Value  int32
	called *bool
}

func (p *probe) note(output string) ([]byte, error) {
	*p.called = true
	return []byte(output), nil
}

func (p *probe) noteText() string {
	*p.called = true
	return "1"
}

type (
	jsonProbe         probe
	textProbe         probe
	appendTextProbe   probe
	binaryProbe       probe
	appendBinaryProbe probe
	gobProbe          probe
	xmlProbe          probe
	yamlProbe         probe
	yamlBytesProbe    probe
	tomlProbe         probe
	cborProbe         probe
	bsonProbe         probe
	msgpackProbe      probe
	protoProbe        probe
	stringProbe       probe
	errorProbe        probe
)

func (p *jsonProbe) MarshalJSON() ([]byte, error)              { return (*probe)(p).note("1") }
func (p *textProbe) MarshalText() ([]byte, error)              { return (*probe)(p).note("1") }
func (p *appendTextProbe) AppendText(b []byte) ([]byte, error) { return (*probe)(p).note(string(b)) }
func (p *binaryProbe) MarshalBinary() ([]byte, error)          { return (*probe)(p).note("1") }
func (p *appendBinaryProbe) AppendBinary(b []byte) ([]byte, error) {
	return (*probe)(p).note(string(b))
}
func (p *gobProbe) GobEncode() ([]byte, error)          { return (*probe)(p).note("1") }
func (p *yamlProbe) MarshalYAML() (any, error)          { return (*probe)(p).noteText(), nil }
func (p *yamlBytesProbe) MarshalYAML() ([]byte, error)  { return (*probe)(p).note("1") }
func (p *tomlProbe) MarshalTOML() ([]byte, error)       { return (*probe)(p).note("1") }
func (p *cborProbe) MarshalCBOR() ([]byte, error)       { return (*probe)(p).note("\x01") }
func (p *bsonProbe) MarshalBSON() ([]byte, error)       { return (*probe)(p).note("\x05\x00\x00\x00\x00") }
func (p *msgpackProbe) MarshalMsgpack() ([]byte, error) { return (*probe)(p).note("\x01") }
func (p *protoProbe) Marshal() ([]byte, error)          { return (*probe)(p).note("") }
func (p *stringProbe) String() string                   { return (*probe)(p).noteText() }
func (p *errorProbe) Error() string                     { return (*probe)(p).noteText() }

func (p *xmlProbe) MarshalXML(e *xml.Encoder, start xml.StartElement) error {
	return e.EncodeElement((*probe)(p).noteText(), start)
}

// probes holds a zero value of each probe.
var probes = []any{
	jsonProbe{}, textProbe{}, appendTextProbe{}, binaryProbe{}, appendBinaryProbe{}, gobProbe{}, xmlProbe{}, yamlProbe{},
	yamlBytesProbe{}, tomlProbe{}, cborProbe{}, bsonProbe{}, msgpackProbe{}, protoProbe{}, stringProbe{}, errorProbe{},
}

// probeFor returns the type of the probe that has a method of this name and signature, or nil.
func probeFor(name string, signature reflect.Type) reflect.Type {
	if name == "MarshalXMLAttr" {
		return reflect.TypeOf(xmlProbe{}) // it is called only for some tags, by the encoders that call MarshalXML
	}
	for _, p := range probes {
		if method := reflect.New(reflect.TypeOf(p)).MethodByName(name); method.IsValid() && method.Type() == signature {
			return reflect.TypeOf(p)
		}
	}
	return nil
}

// A question asks whether the encoder calls the hook of a probe that is held in some way.
type question struct {
	probe reflect.Type
	held  holding
}

// An answer is what a probe has shown.
type answer int

const (
	notCalled answer = iota
	called
	unknown
)

func (s *sight) ask(q question) answer {
	if known, ok := s.answers[q]; ok {
		return known
	}
	var wasCalled bool
	v := reflect.ValueOf(probe{harmless, &wasCalled}).Convert(q.probe)
	if q.held == byPointer {
		v = clone(v).Addr()
		s.judge.try(plain(v)) // some encoders look for a method only at the root
	}
	passes := s.judge.canMove() && !s.judge.fails(s.judge.moved(plain(v), q.held == addressable))
	switch {
	case wasCalled:
		s.answers[q] = called
	case passes && !s.judge.spent:
		s.answers[q] = notCalled
	default:
		s.answers[q] = unknown
	}
	return s.answers[q]
}

// hooksOf reports whether the encoder may write a value of type t through a method, and whether one such method has a pointer receiver.
func (s *sight) hooksOf(t reflect.Type, held holding) (hooked, onPointer bool) {
	pointer := reflect.Zero(reflect.PointerTo(t))
	for i := range pointer.NumMethod() {
		name := pointer.Type().Method(i).Name
		_, onValue := t.MethodByName(name)
		how := held
		if onValue {
			how = byPointer // a probe's method has a pointer receiver, and so is sure to be in reach only there
		}
		if s.mayCall(t, name, pointer.Method(i).Type(), how) {
			hooked, onPointer = true, onPointer || !onValue
		}
	}
	return hooked, onPointer
}

// mayCall errs towards yes. A wrong yes names a whole value where a field would do, and a wrong no may end the program.
func (s *sight) mayCall(owner reflect.Type, name string, signature reflect.Type, held holding) bool {
	if p := probeFor(name, signature); p != nil {
		verdict := s.ask(question{p, held})
		if verdict == unknown {
			return name != "String" && name != "Error" // many types have these, and few encoders call them
		}
		return verdict == called
	}
	if !hasFormOfHook(name, signature) && !handsOutPrivateState(owner, signature) {
		return false
	}
	return held != byValue || s.callsThroughCopy()
}

// callsThroughCopy reports whether the encoder may copy a value that has no address, to reach the methods of its pointer.
func (s *sight) callsThroughCopy() bool {
	for _, p := range probes {
		if s.ask(question{reflect.TypeOf(p), byValue}) != notCalled {
			return true
		}
	}
	return false
}

// hasFormOfHook recognizes the hooks that have no probe, since their signatures name a library's types:
//
//	MarshalBSONValue() (bsontype.Type, []byte, error)
//	EncodeMsgpack(*msgpack.Encoder) error
func hasFormOfHook(name string, signature reflect.Type) bool {
	if !strings.Contains(name, "Marshal") && !strings.Contains(name, "Encode") {
		return false
	}
	for i := range signature.NumIn() {
		if kind := signature.In(i).Kind(); kind == reflect.Pointer || kind == reflect.Interface {
			return true // it may be given the encoder
		}
	}
	if signature.NumOut() == 0 || signature.Out(0).Kind() == reflect.Int {
		return false // protobuf's MarshalTo returns a count of bytes
	}
	return signature.NumOut() > 1 || isEncoding(signature.Out(0)) // not the string of url.Values.Encode
}

// handsOutPrivateState recognizes what a program's own encoder may call, such as "Snapshot() any" on a struct with a lock.
func handsOutPrivateState(owner, signature reflect.Type) bool {
	if signature.NumIn() > 0 || signature.NumOut() == 0 {
		return false
	}
	if owner.Kind() != reflect.Struct || !isEncoding(signature.Out(0)) {
		return false
	}
	for _, f := range reflect.VisibleFields(owner) {
		if !f.IsExported() {
			return true
		}
	}
	return false
}

// isEncoding reports whether t is one of the types that hooks return: bytes, or any value.
func isEncoding(t reflect.Type) bool {
	return t == reflect.TypeOf([]byte(nil)) || t.Kind() == reflect.Interface && t.NumMethod() == 0
}
