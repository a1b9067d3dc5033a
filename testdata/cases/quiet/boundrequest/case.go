// A handler sends back, inside a map, what a helper has decoded.
//
// Verdict: fine
package boundrequest
