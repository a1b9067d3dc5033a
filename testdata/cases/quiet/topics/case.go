// A hub opens buses by name, and only another one has a subscriber that encodes.
//
// Verdict: fine
package topics
