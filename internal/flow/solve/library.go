package solve

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/formats/catalog"
)

// A library adds to what is known of other people's functions which of the package's own never return.
type library struct {
	intrinsic.Library
	catalog *catalog.Catalog
	index   *index.Index
	endings map[types.Object]intrinsic.Kind
}

// Ending returns intrinsic.Exits or intrinsic.Unwinds for a function, which may be nil, that is left so on every way through it.
func (l *library) Ending(fn types.Object) intrinsic.Kind {
	if fn == nil {
		return intrinsic.Unknown
	}
	if fn == types.Universe.Lookup("panic") {
		return intrinsic.Unwinds
	}
	if kind := l.Intrinsic(fn); kind == intrinsic.Exits || kind == intrinsic.Unwinds {
		return kind
	}
	d := l.index.Decl(fn)
	if d == nil {
		return l.catalog.Fact(fn).Ending
	}
	if _, asked := l.endings[fn]; !asked {
		l.endings[fn] = intrinsic.Unknown // for a cycle
		if ending := l.Ending(l.index.FinalCallee(d)); ending != intrinsic.Unknown && !l.index.MayLeaveEarly(d) {
			l.endings[fn] = ending
		}
	}
	return l.endings[fn]
}
