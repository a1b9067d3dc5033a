// Package benchmark measures serialvet against an analyzer that does nothing, and against staticcheck.
//
//	go test -C benchmark -bench . -benchtime 1x -count 3 -timeout 0 [-module FOLDER]
//
// Each figure is a ratio of two runs on one machine. The compiler's cache is warm
// throughout: "cold" means that the analysis has no cache. It runs on Unix only.
package benchmark
