// An error that is no pointer carries attributes to the handler that encodes them.
//
// Verdict: fails
// Path: ...Match
package errorvalue
