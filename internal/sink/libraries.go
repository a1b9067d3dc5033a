package sink

// Libraries returns all the built-in sinks.
func Libraries() []Library {
	return []Library{}
}
