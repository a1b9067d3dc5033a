// A constant that keeps the value from the encoder passes a wrapper and an injected interface.
//
// Verdict: fine
package constantkind
