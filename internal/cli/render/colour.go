package render

// A style is the parameter of an ANSI colour sequence.
type style string

const (
	bold   style = "1"
	faint  style = "2"
	red    style = "1;31"
	yellow style = "1;33"
)

// paint makes text printable and, on a terminal, coloured.
func (p *Printer) paint(s style, text string) string {
	if !p.Colour {
		return Printable(text)
	}
	return "\x1b[" + string(s) + "m" + Printable(text) + "\x1b[0m"
}

// Verdict returns "fails" or "loses" in its colour.
func (p *Printer) Verdict(verdict string) string { return p.paint(verdictStyle(verdict), verdict) }

func verdictStyle(verdict string) style {
	if isFailure(verdict) {
		return red
	}
	return yellow
}
