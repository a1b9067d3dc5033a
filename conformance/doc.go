// Package conformance holds serialvet's codecs and sinks against the real encoders.
//
// The property test generates types and values from a seed, compiles them in one batch, gives each
// value to every encoder, and compares the outcome with what the analyzer says of the same call:
//
//	go test -run Encoders . -seed 7 -cases 10000
//
// -only picks encoders by a regular expression, and -keep names a folder for the generated module.
//
// TestFlow does the same for the ways in which a value reaches an encoder. docs/conformance.md has its flags.
package conformance
