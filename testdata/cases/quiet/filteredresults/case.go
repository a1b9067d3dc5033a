// Only the results without an error are kept and written.
//
// Verdict: fine
package filteredresults
