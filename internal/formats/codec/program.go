package codec

// These faults show in no type by itself, but only with what the program does.

// Cycle returns the fault of a field that leads back to the struct whose field forward holds it.
func (c *Codec) Cycle(forward string) Fault {
	return encoder{name: c.Name}.fails("cannot encode the cycle that it forms with " + forward).when(IfSet).of(Cycle)
}

// WriteOnly returns the fault of an unexported field that is set and never read.
func (c *Codec) WriteOnly() Fault {
	return encoder{name: c.Name}.loses("passes over an unexported field, and nothing else reads this one").when(IfSet).of(WriteOnly)
}

// NoneRegistered returns the fault of an interface in gob's input that no registered type implements.
func NoneRegistered() Fault {
	return stdGob.fails("decodes only registered types into an interface, and none that is registered implements this one").
		when(IfUnregistered).of(UnregisteredInput)
}
