//go:build !go1.27 || !goexperiment.jsonv2

package encoders

// HasJSONv2 says that this build has encoding/json/v2.
const HasJSONv2 = false

func jsonV2Encoders() []Encoder { return nil }
