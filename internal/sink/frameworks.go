package sink

// Frameworks returns the sinks that reach an encoder through an interface, a setting or reflection.
func Frameworks() []Library {
	return []Library{
		gin(), echo(), fiber(), resty(), sessions(),
		netRPC(), temporal(), mongo(),
		slog(), zap(), zerolog(), logrus(), logr(), expvar(),
		documents(), redis(),
	}
}

// at returns an entry for each of the functions, which all take the argument at one index.
func at(param int, names ...string) []entry {
	list := make([]entry, len(names))
	for i, name := range names {
		list[i] = entry{name, param}
	}
	return list
}

// methodsOf returns the entries as methods of each of the types.
func methodsOf(entries []entry, owners ...string) []entry {
	list := make([]entry, 0, len(entries)*len(owners))
	for _, owner := range owners {
		for _, e := range entries {
			list = append(list, entry{owner + "." + e.name, e.param})
		}
	}
	return list
}

// eachElement marks rows whose argument is a list or map of values that are encoded one by one.
func eachElement(list []Row) []Row {
	for i := range list {
		list[i].Part = Elements
	}
	return list
}

// needing marks rows that hold only where a switch selects that format.
func needing(format string, list []Row) []Row {
	for i := range list {
		list[i].Needs = format
	}
	return list
}

// silencing returns a switch for each name in the package whose use puts the rows of those packages out of force.
func silencing(silenced []string, pkg string, names ...string) []Switch {
	list := silencers(pkg, names...)
	for i := range list {
		list[i].Silences = silenced
	}
	return list
}
