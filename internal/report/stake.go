package report

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/report/usage"
)

// A Program is what the fixes need to know of the code around the reports.
type Program struct {
	// Uses returns those of this package.
	Uses func() finding.Uses
	// Decodes reports whether the package decodes anything in an encoder's format.
	Decodes func(encoder *codec.Codec) bool
	// ForCommand says that the host is the command, which weighs each stake against the other packages too.
	ForCommand bool
}

func (f *fixer) stake(obj types.Object, change finding.Change, key string, c Culprit) finding.Stake {
	return finding.Stake{Of: usage.Ref(f.pass.Fset, obj), Change: change, Key: key, Culprit: c.Path}
}

// weigh adds a stake to a plan, and returns what the change would break.
func (f *fixer) weigh(p *plan, obj types.Object, stake finding.Stake) (harm string) {
	p.stakes = append(p.stakes, stake)
	if stake.Change == finding.CallsFunc && f.ForCommand && obj.Pkg() != f.pass.Pkg {
		return "" // its own package tells the command what it does
	}
	// Other hosts do not see whether an importer decodes it.
	isPrivate := obj.Pkg() == f.pass.Pkg && (obj.Pkg().Name() == "main" || !obj.Exported())
	risksData := stake.Change == finding.SkipsFillable || stake.Change == finding.WritesOneWay
	if risksData && !isPrivate && !f.ForCommand {
		p.incomplete = true
	}
	return f.Uses().Harm(stake)
}
