package codec

import "go/types"

// The front codecs of loggers that write JSON.
const (
	Slog    ID = "slog"
	Zap     ID = "zap"
	Zerolog ID = "zerolog"
	Logrus  ID = "logrus"
	Logr    ID = "logr"
)

var (
	slogCodec    = Codec{ID: Slog, Name: "log/slog", Framework: true, Look: lookSlog}
	zapCodec     = Codec{ID: Zap, Name: "zap", Framework: true, Look: lookZap}
	zerologCodec = Codec{ID: Zerolog, Name: "zerolog", Framework: true, Look: lookZerolog}
	logrusCodec  = Codec{ID: Logrus, Name: "logrus", Framework: true, Look: lookLogrus}
	logrCodec    = Codec{ID: Logr, Name: "logr", Framework: true, Look: lookLogr}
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

func lookZap(t types.Type, mode Mode, _ Env) Node {
	switch {
	case zapHandles(t):
		return Node{}
	case is[*types.Interface](t): // even a context has a String method
		return contentNode(mode)
	}
	return handTo(JSON, t, Root)
}

func zapHandles(t types.Type) bool {
	const field = "go.uber.org/zap/zapcore.Field"
	return errorText.onValue(t) || answersTo(t, "String", "MarshalLogObject", "MarshalLogArray") ||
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
