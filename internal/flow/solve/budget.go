package solve

import (
	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/catalog"
)

// A budget says how much of a package is analyzed. This file is the only place that tells the modules that are worked on from the rest.
type budget struct {
	interp.Budget
	work        bound.Cutoff   // on one declaration
	resultDepth bound.Widening // calls through which a result is followed
	// sinksOnly leaves out all but the functions that lead to an encoder.
	sinksOnly bool
	// wholeAPI exports what importers may want of any function, and not only of those that look like part of an encoding API.
	wholeAPI bool
	// numberTables follows the variables that are arrays or slices of numbers. Without it, their elements need not be loaded.
	numberTables bool
}

func budgetFor(c *catalog.Catalog) budget {
	if c.Own {
		return budget{
			Budget: interp.Budget{
				Fields: bound.Fields, Calls: bound.Calls, Stores: bound.Stores,
				AllSlots: true, Wiring: true, Evidence: true, Guards: true, Converters: true, Loggers: true, Decoded: true,
				NilSlices: c.Env().Migrating,
			},
			work: bound.Work, resultDepth: bound.ResultDepth, wholeAPI: true, numberTables: true,
		}
	}
	// Dependencies are most of a program, and their users cannot mend them.
	return budget{
		Budget: interp.Budget{Fields: bound.DependencyFields, Calls: bound.DependencyEffects, Stores: bound.DependencyEffects},
		work:   bound.DependencyWork, resultDepth: bound.DependencyResultDepth, sinksOnly: c.IsStandard(),
	}
}

// ShapesFor returns the answers on types that suit a package's budget.
func ShapesFor(c *catalog.Catalog) *shape.Cache {
	return &shape.Cache{Thorough: budgetFor(c).Wiring, Keeps: c.Models.Keeps}
}
