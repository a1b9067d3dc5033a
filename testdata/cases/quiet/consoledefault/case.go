// The default logger is a text logger from another package, which also makes a JSON one.
//
// Verdict: fine
package consoledefault
