// Package analyzer provides serialvet, which reports values that an encoder rejects or silently empties.
package analyzer
