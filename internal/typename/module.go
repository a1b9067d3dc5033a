package typename

import "strings"

// InModule reports whether an import path lies in a module. Where the host names none, that is any but the standard ones.
func InModule(path, module string) bool {
	if module == "" {
		return !IsStandard(path)
	}
	return strings.HasPrefix(path+"/", module+"/")
}
