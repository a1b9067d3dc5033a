//go:build go1.27 && goexperiment.jsonv2

package decoders

import "encoding/json/v2"

func jsonV2Decoders() []Decoder { return []Decoder{{"JSONv2", JSONText}} }

func JSONv2(data []byte, v any) error { return json.Unmarshal(data, v) }
