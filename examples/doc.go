// Package examples holds five programs that fail in an encoder, each beside its fixed twin, and the test that runs them.
package examples
