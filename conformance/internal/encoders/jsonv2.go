//go:build go1.27 && goexperiment.jsonv2

package encoders

import (
	jsonv1 "encoding/json"
	"encoding/json/v2"
)

// HasJSONv2 says that this build has encoding/json/v2.
const HasJSONv2 = true

func jsonV2Encoders() []Encoder {
	tags := []string{"json"}
	return []Encoder{
		{Name: "JSONv2", Encode: JSONv2, Tags: tags},
		{Name: "JSONv2AsV1", Encode: JSONv2AsV1, Tags: tags},
		{Name: "JSONv2Lenient", Encode: JSONv2Lenient, Tags: tags},
		{Name: "JSONv2OldForms", Encode: JSONv2OldForms, Tags: tags},
	}
}

func JSONv2(v any) ([]byte, error) { return json.Marshal(v, json.Deterministic(true)) }

func JSONv2AsV1(v any) ([]byte, error) { return json.Marshal(v, jsonv1.DefaultOptionsV1()) }

func JSONv2Lenient(v any) ([]byte, error) {
	return json.Marshal(v, jsonv1.ReportErrorsWithLegacySemantics(true), jsonv1.FormatDurationAsNano(true))
}

func JSONv2OldForms(v any) ([]byte, error) {
	return json.Marshal(v, jsonv1.CallMethodsWithLegacySemantics(true), jsonv1.OmitEmptyWithLegacySemantics(true),
		jsonv1.StringifyWithLegacySemantics(true), jsonv1.FormatByteArrayAsArray(true), json.OmitZeroStructFields(false))
}
