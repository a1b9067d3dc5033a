package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
)

// Coverage says how much of what is encoded the analysis saw.
type Coverage struct {
	Calls int `json:"calls"`
	Whole int `json:"whole"`
	// Reasons has the commonest first.
	Reasons []reasonCount `json:"reasons"`
}

type reasonCount struct {
	Reason string `json:"reason"`
	Calls  int    `json:"calls"`
}

// CoverageOf sums up the calls to encoders and decoders.
func CoverageOf(sites []govet.Diagnostic) Coverage {
	c := Coverage{Reasons: []reasonCount{}}
	calls := make(map[string]int)
	for _, site := range sites {
		if site.Uncounted {
			continue
		}
		c.Calls++
		if len(site.Unknown) == 0 {
			c.Whole++
		}
		for i, u := range site.Unknown {
			if !slices.ContainsFunc(site.Unknown[:i], func(earlier finding.Unknown) bool { return earlier.Reason == u.Reason }) {
				calls[u.Reason]++
			}
		}
	}
	for reason, n := range calls {
		c.Reasons = append(c.Reasons, reasonCount{reason, n})
	}
	slices.SortFunc(c.Reasons, func(a, b reasonCount) int { return cmp.Or(b.Calls-a.Calls, cmp.Compare(a.Reason, b.Reason)) })
	return c
}

// String gives the share, rounded down so that 100% means all.
func (c Coverage) String() string {
	if c.Calls == 0 {
		return "no calls to an encoder or decoder"
	}
	return fmt.Sprintf("%d of %s to an encoder or decoder fully checked (%d%%)", c.Whole, Count(c.Calls, "call"), 100*c.Whole/c.Calls)
}

// SitesText lists the calls to encoders and decoders for a person, and closes with the commonest reasons and the share.
func (p *Printer) SitesText(sites []govet.Diagnostic) error {
	var b strings.Builder
	for _, site := range sites {
		p.writeSite(&b, site)
	}
	coverage := CoverageOf(sites)
	if len(coverage.Reasons) > 0 {
		b.WriteString("\nWhy parts were not seen, by number of calls:\n")
	}
	for _, r := range coverage.Reasons {
		fmt.Fprintf(&b, "%7d  %s\n", r.Calls, r.Reason)
	}
	if len(sites) > 0 {
		b.WriteByte('\n')
	}
	fmt.Fprintln(&b, p.paint(bold, coverage.String()))
	_, err := io.WriteString(p.Out, b.String())
	return err
}

func (p *Printer) writeSite(b *strings.Builder, site govet.Diagnostic) {
	seen := "fully checked"
	if site.Uncounted {
		seen = "not counted"
	} else if len(site.Unknown) > 0 {
		seen = p.paint(yellow, "not seen in full")
	}
	fmt.Fprintf(b, "%s: %s (%s): %s\n", p.Place(site.Start), Printable(site.Callee), site.Codec, seen)
	if link := site.Link.String(); link != "" {
		fmt.Fprintf(b, "    %s\n", Printable(link))
	}
	for _, u := range site.Unknown {
		fmt.Fprintf(b, "    %s: %s\n", Printable(cmp.Or(u.Path, "the value")), u.Reason)
		if u.Cure != "" {
			fmt.Fprintf(b, "      to check it: %s\n", Printable(u.Cure))
		}
	}
	for _, s := range site.Silenced {
		fmt.Fprintf(b, "    %s: not reported, because %s%s\n", Printable(s.Path), s.Why, p.paint(faint, finding.Label(s.Reason)))
	}
}

// SitesJSON writes one object with a list of the calls to encoders and decoders and their coverage.
func (p *Printer) SitesJSON(sites []govet.Diagnostic) error {
	type jsonSite struct {
		jsonPlace
		finding.Finding
		Whole bool `json:"whole"`
	}
	list := make([]jsonSite, len(sites))
	for i, site := range sites {
		list[i] = jsonSite{p.jsonPlace(site), site.Finding, len(site.Unknown) == 0}
	}
	return writeJSON(p.Out, struct {
		Sites []jsonSite `json:"sites"`
		Coverage
	}{list, CoverageOf(sites)})
}
