package codec

import "go/types"

// The front codecs of loggers that write JSON.
const (
	Slog     ID = "slog"
	Zap      ID = "zap"
	Zerolog  ID = "zerolog"
	Logrus   ID = "logrus"
	Logr     ID = "logr"
	Klog     ID = "klog"
	Hclog    ID = "hclog"
	KitLog   ID = "kit-log"
	CharmLog ID = "charm-log"
	// ApexFields is given what has the fields of an entry of apex/log.
	ApexFields ID = "apex-fields"
)

var (
	slogCodec       = Codec{ID: Slog, Name: "log/slog", Framework: true, Look: lookSlog}
	zapCodec        = Codec{ID: Zap, Name: "zap", Framework: true, Look: lookZap}
	zerologCodec    = Codec{ID: Zerolog, Name: "zerolog", Framework: true, Look: lookZerolog}
	logrusCodec     = Codec{ID: Logrus, Name: "logrus", Framework: true, Look: lookLogrus}
	logrCodec       = Codec{ID: Logr, Name: "logr", Framework: true, Look: lookLogr}
	klogCodec       = Codec{ID: Klog, Name: "klog", Framework: true, Look: lookKlog}
	hclogCodec      = Codec{ID: Hclog, Name: "hclog", Framework: true, Look: lookHclog}
	kitLogCodec     = Codec{ID: KitLog, Name: "go-kit/log", Framework: true, Look: lookKitLog}
	charmLogCodec   = Codec{ID: CharmLog, Name: "charmbracelet/log", Framework: true, Look: lookCharmLog}
	apexFieldsCodec = Codec{ID: ApexFields, Name: "apex/log", Framework: true, Look: lookApexFields}
)

// The modes of zerolog, which knows more types in a list of fields than alone.
const (
	// ZerologFields is the mode of a map or list of fields.
	ZerologFields Mode = addressable << (iota + 1)
	zerologField
)

func lookSlog(t types.Type, mode Mode, _ Env) Node {
	if slogHandles(t) {
		return Node{}
	}
	return beforeJSON(t, mode)
}

func slogHandles(t types.Type) bool {
	return errorText.onValue(t) || answersTo(t, "LogValue") ||
		mayBe(t, "log/slog.Attr", "log/slog.Value") || mayBeSliceOf(t, "log/slog.Attr")
}

func lookZap(t types.Type, mode Mode, _ Env) Node { return textOrJSON(t, mode, zapHandles(t)) }

// textOrJSON is the node of a value for a logger that writes the text of an error or Stringer, and the types that it handles itself.
func textOrJSON(t types.Type, mode Mode, handled bool) Node {
	switch {
	case handled || errorText.onValue(t) || answersTo(t, "String"):
		return Node{}
	case is[*types.Interface](t): // even a context has a String method
		return contentNode(mode)
	}
	return handTo(JSON, t, Root)
}

func zapHandles(t types.Type) bool {
	const field = "go.uber.org/zap/zapcore.Field"
	return answersTo(t, "MarshalLogObject", "MarshalLogArray") ||
		mayBe(t, field, "complex64", "complex128", "*complex64", "*complex128") ||
		mayBeSliceOf(t, field, "error", "complex64", "complex128")
}

// lookLogr holds what the sinks over zap and over slog agree on.
func lookLogr(t types.Type, mode Mode, env Env) Node {
	if answersTo(t, "MarshalLog") || slogHandles(t) {
		return Node{}
	}
	return lookZap(t, mode, env)
}

func lookZerolog(t types.Type, mode Mode, _ Env) Node {
	switch {
	case mode == ZerologFields:
		return zerologFields(t)
	case answersTo(t, "MarshalZerologObject"):
		return Node{}
	case mode == zerologField && (errorText.onValue(t) || mayBeSliceOf(t, "error", "github.com/rs/zerolog.LogObjectMarshaler")):
		return Node{}
	}
	return beforeJSON(t, mode)
}

func zerologFields(t types.Type) Node {
	switch {
	case is[*types.Interface](t):
		return contentNode(ZerologFields)
	case mayBeMapOf(t, "any") || mayBeSliceOf(t, "any"):
		return elementsNode(t, zerologField)
	}
	return Node{Fault: encoder{name: "zerolog"}.loses("takes fields only from a plain map[string]any or []any").unlessNil(t)}
}

func lookLogrus(t types.Type, mode Mode, _ Env) Node {
	switch {
	case errorText.onValue(t):
		return Node{}
	case is[*types.Signature](deref(t)):
		return Node{Fault: encoder{name: "logrus"}.loses("leaves out a field that is a func")}
	}
	return beforeJSON(t, mode)
}

func lookKlog(t types.Type, mode Mode, _ Env) Node {
	return textOrJSON(t, mode, answersTo(t, "MarshalLog", "LogValue", "WriteText"))
}

func lookHclog(t types.Type, mode Mode, _ Env) Node {
	if errorText.onValue(t) || mayBe(t, "github.com/hashicorp/go-hclog.Format") {
		return Node{}
	}
	return beforeJSON(t, mode)
}

func lookKitLog(t types.Type, mode Mode, _ Env) Node {
	return textOrJSON(t, mode, mayBe(t, "github.com/go-kit/log.Valuer", "github.com/go-kit/kit/log.Valuer"))
}

func lookCharmLog(t types.Type, mode Mode, _ Env) Node {
	return textOrJSON(t, mode, answersTo(t, "LogValue"))
}

// lookApexFields passes over a type that makes its fields by a method of its own.
func lookApexFields(t types.Type, mode Mode, _ Env) Node {
	if !is[*types.Interface](t) && answersTo(t, "Fields") && QualifiedName(t) != "github.com/apex/log.Fields" {
		return Node{}
	}
	return beforeJSON(t, mode)
}
