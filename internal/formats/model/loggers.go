package model

import (
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// whenJSON marks rows that hold only where those families of loggers write JSON.
func whenJSON(families Logger, list []Row) []Row {
	for i := range list {
		list[i].Logger = families
	}
	return list
}

func slog() Library {
	const (
		pkg = "log/slog"
		// The package's functions write text until another default logger is set.
		byDefault = pkg + ".SetDefault"
	)
	logs := slices.Concat(
		at(0, "With"), at(1, "Debug", "Info", "Warn", "Error"),
		at(2, "DebugContext", "InfoContext", "WarnContext", "ErrorContext"), at(3, "Log"))
	return Library{
		Modelled: []string{pkg},
		Rows: slices.Concat(
			whenJSON(pkg, eachElement(rows(pkg, codec.Slog, append(methodsOf(logs, "Logger"), entry{"Group", 1})...))),
			whenJSON(pkg, rows(pkg, codec.Slog, entry{"Any", 1}, entry{"AnyValue", 0})),
			whenJSON(pkg+" "+byDefault, eachElement(rows(pkg, codec.Slog, logs...))),
		),
		Switches: append(silencers(pkg, "NewRecord"),
			Switch{Package: pkg, Name: "HandlerOptions.ReplaceAttr", Silences: []string{pkg}, Harmless: leavesValues},
			Switch{Package: pkg, Name: "NewJSONHandler", Logger: pkg, JSON: true},
			Switch{Package: pkg, Name: "NewTextHandler", Logger: pkg},
			Switch{Package: pkg, Name: "New", Logger: pkg, Takes: true},
			Switch{Package: pkg, Name: "Default", Logger: pkg, Default: true, Gets: true},
			Switch{Package: pkg, Name: "SetDefault", Logger: byDefault, JSON: true, Default: true, Takes: true}),
	}
}

// zap has no choice of format: its console encoder writes the fields as JSON too.
func zap() Library {
	const pkg, core = "go.uber.org/zap", "go.uber.org/zap/zapcore"
	sugared := slices.Concat(
		at(0, "With", "WithLazy"), at(1, "Debugw", "Infow", "Warnw", "Errorw", "DPanicw", "Panicw", "Fatalw"), at(2, "Logw"))
	both := []string{pkg, core}
	return Library{
		Modelled: both,
		Rows: slices.Concat(
			rows(pkg, codec.Zap, entry{"Any", 1}),
			eachElement(rows(pkg, codec.Zap, methodsOf(sugared, "SugaredLogger")...)),
			rows(pkg, codec.JSON, entry{"Reflect", 1}),
			rows(core, codec.JSON, entry{"ObjectEncoder.AddReflected", 1}, entry{"ArrayEncoder.AppendReflected", 0}),
		),
		Switches: slices.Concat(
			silencing(both, core, "EncoderConfig.NewReflectedEncoder", "NewMapObjectEncoder"),
			silencing(both, pkg, "RegisterEncoder"),
			silencing(both, pkg+"/zaptest/observer", "New"),
		),
	}
}

// zerolog has no choice of format: its console writer reads the JSON back.
func zerolog() Library {
	const pkg = "github.com/rs/zerolog"
	return Library{
		Modelled: []string{pkg},
		Rows: slices.Concat(
			rows(pkg, codec.Zerolog, append(methodsOf(at(1, "Interface", "Any"), "Event", "Context"), entry{"Array.Interface", 0})...),
			inMode(codec.ZerologFields, rows(pkg, codec.Zerolog, at(0, "Event.Fields", "Context.Fields")...)),
		),
		Switches: silencers(pkg, "InterfaceMarshalFunc"),
	}
}

func logrus() Library {
	const (
		pkg = "github.com/sirupsen/logrus"
		// The package's functions write text until the standard logger gets another formatter.
		byDefault = pkg + ".SetFormatter"
	)
	fields := func(owner string) []Row {
		return append(rows(pkg, codec.Logrus, entry{owner + "WithField", 1}), eachElement(rows(pkg, codec.Logrus, entry{owner + "WithFields", 0}))...)
	}
	return Library{
		Modelled: []string{pkg},
		Rows: slices.Concat(
			whenJSON(pkg, slices.Concat(fields("Logger."), fields("Entry."), fields("FieldLogger."))),
			whenJSON(pkg+" "+byDefault, fields("")),
		),
		Switches: []Switch{
			{Package: pkg, Name: "JSONFormatter", Logger: pkg, JSON: true},
			{Package: pkg, Name: "SetFormatter", Logger: byDefault, JSON: true, Default: true},
			{Package: pkg, Name: "StandardLogger", Logger: byDefault, JSON: true, Default: true},
		},
		Makers: []Maker{{Package: pkg, Name: "New", Setters: []string{"Logger.SetFormatter", "Logger.Formatter"}}},
	}
}

// logr counts funcr's JSON as text, since that is rendered without an encoder.
func logr() Library {
	const pkg, funcr, zapr = "github.com/go-logr/logr", "github.com/go-logr/logr/funcr", "github.com/go-logr/zapr"
	const overSlog = pkg + ".FromSlogHandler"
	logs := func(family Logger) []Row {
		return whenJSON(family, eachElement(rows(pkg, codec.Logr,
			entry{"Logger.WithValues", 0}, entry{"Logger.Info", 1}, entry{"Logger.Error", 2})))
	}
	return Library{
		Modelled: []string{pkg, funcr, zapr},
		Rows:     append(logs(pkg), needing(overSlog, logs("log/slog"))...),
		Switches: []Switch{
			// From here on the format is slog's.
			{Package: pkg, Name: "FromSlogHandler", Selects: overSlog, Silences: []string{pkg}},
			{Package: zapr, Name: "NewLogger", Logger: pkg, JSON: true},
			{Package: zapr, Name: "NewLoggerWithOptions", Logger: pkg, JSON: true},
			{Package: funcr, Name: "New", Logger: pkg},
			{Package: funcr, Name: "NewJSON", Logger: pkg},
			{Package: pkg, Name: "Discard", Logger: pkg},
		},
	}
}

// klog has no choice of format: since 2.100 its text holds each value as JSON.
func klog() Library {
	const pkg, logr = "k8s.io/klog/v2", "github.com/go-logr/logr"
	const newIn2100 = "Format"
	logs := slices.Concat(at(1, "InfoS", "Verbose.InfoS"), at(2, "InfoSDepth", "Verbose.InfoSDepth", "ErrorS", "Verbose.ErrorS"), at(3, "ErrorSDepth"))
	return Library{
		Modelled: []string{pkg},
		Rows: since(newIn2100, slices.Concat(
			eachElement(rows(pkg, codec.Klog, logs...)),
			rows(pkg, codec.JSON, entry{"Format", 0}),
			whenJSON(logr, eachElement(rows(pkg, codec.Logr, entry{"LoggerWithValues", 1}))),
		)),
		Switches: append(silencers(pkg, "SetLogger", "SetLoggerWithOptions", "SetSlogLogger", "SetLogFilter"),
			Switch{Package: pkg, Name: "NewKlogr", Logger: logr, JSON: true, Since: newIn2100},
			Switch{Package: pkg + "/textlogger", Name: "NewLogger", Logger: logr, JSON: true, Since: "FixedTime"},
			// These return klog's own logger, unless the program has set another.
			Switch{Package: pkg, Name: "Background", Logger: logr, JSON: true, Default: true, Since: newIn2100},
			Switch{Package: pkg, Name: "FromContext", Logger: logr, JSON: true, Default: true, Since: newIn2100}),
	}
}

func hclog() Library {
	const pkg = "github.com/hashicorp/go-hclog"
	logs := slices.Concat(at(0, "With"), at(1, "Trace", "Debug", "Info", "Warn", "Error"), at(2, "Log"))
	return Library{
		Modelled: []string{pkg},
		Rows:     whenJSON(pkg, eachElement(rows(pkg, codec.Hclog, methodsOf(logs, "Logger")...))),
		Switches: []Switch{{Package: pkg, Name: "LoggerOptions.JSONFormat", Logger: pkg, JSON: true, IfTrue: true}},
		Makers: []Maker{
			{Package: pkg, Name: "New", Option: "JSONFormat"},
			{Package: pkg, Name: "NewInterceptLogger", Option: "JSONFormat", Setters: []string{"InterceptLogger.RegisterSink"}},
		},
	}
}

func kitLog() Library {
	const pkg = "github.com/go-kit/log"
	return Library{
		Modelled: []string{pkg},
		Rows:     whenJSON(pkg, eachElement(rows(pkg, codec.KitLog, append(at(1, "With", "WithPrefix", "WithSuffix"), entry{"Logger.Log", 0})...))),
		Switches: []Switch{
			{Package: pkg, Name: "NewJSONLogger", Logger: pkg, JSON: true},
			{Package: pkg, Name: "NewLogfmtLogger", Logger: pkg},
			{Package: pkg, Name: "NewNopLogger", Logger: pkg},
		},
	}
}

func charmLog() Library {
	const (
		pkg = "github.com/charmbracelet/log"
		// The package's functions write text until the default logger is changed.
		byDefault = pkg + ".SetDefault"
	)
	logs := slices.Concat(at(0, "With"), at(1, "Debug", "Info", "Warn", "Error", "Fatal", "Print"), at(2, "Log"))
	setters := []string{"Logger.SetFormatter", "SetFormatter"}
	lib := Library{
		Modelled: []string{pkg},
		Rows: slices.Concat(
			whenJSON(pkg, eachElement(rows(pkg, codec.CharmLog, append(methodsOf(logs, "Logger"), entry{"Options.Fields", 0})...))),
			whenJSON(pkg+" "+byDefault, eachElement(rows(pkg, codec.CharmLog, logs...))),
		),
		Switches: []Switch{{Package: pkg, Name: "JSONFormatter", Logger: pkg, JSON: true}},
		Makers: []Maker{
			{Package: pkg, Name: "New", Setters: setters},
			{Package: pkg, Name: "NewWithOptions", Option: "Formatter", JSON: "JSONFormatter", Setters: setters},
		},
	}
	for _, name := range []string{"SetDefault", "SetFormatter", "Default"} {
		lib.Switches = append(lib.Switches, Switch{Package: pkg, Name: name, Logger: byDefault, JSON: true, Default: true})
	}
	return lib
}

func apexLog() Library {
	const pkg = "github.com/apex/log"
	fields := func(owner string) []Row {
		return append(rows(pkg, codec.JSON, entry{owner + "WithField", 1}), rows(pkg, codec.ApexFields, entry{owner + "WithFields", 0})...)
	}
	return Library{
		Modelled: []string{pkg},
		Rows:     whenJSON(pkg, slices.Concat(fields(""), fields("Logger."), fields("Entry."), fields("Interface."))),
		Switches: []Switch{
			{Package: pkg + "/handlers/json", Name: "New", Logger: pkg, JSON: true, Default: true},
			{Package: pkg + "/handlers/json", Name: "Default", Logger: pkg, JSON: true, Default: true},
		},
	}
}

func expvar() Library {
	return Library{
		Modelled: []string{"expvar"},
		Rows:     []Row{{Package: "expvar", Name: "Func", Codec: codec.JSON, Part: Results}},
	}
}
