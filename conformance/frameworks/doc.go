// Package frameworks holds the sinks and front codecs of frameworks against the real libraries.
//
// Each package in testdata is run and analyzed. It passes the outcome of every call to Trial.Got,
// and the analyzer must say the same of the code within that call. Servers are mocks in this process.
//
// It is a module of its own, so that the property tests need not compile these libraries.
package frameworks
