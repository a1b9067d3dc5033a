//go:build !go1.27 || !goexperiment.jsonv2

package decoders

func jsonV2Decoders() []Decoder { return nil }
