package inspect

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

const (
	maxShown = 10
	// These count runes.
	maxKeyLength     = 40
	maxTypeLength    = 100
	maxMessageLength = 300
)

// String returns the part as a line of the error of [Marshal].
func (p Part) String() string { return p.Path + p.verdict() }

func (p Part) verdict() string {
	text := fmt.Sprintf(" (%s): %s", p.typeName, oneLine(shorten(fmt.Sprint(p.Err), maxMessageLength)))
	if p.key != "" && p.key != hidden {
		text += "; the key is " + p.key
	}
	return text
}

// String draws the first ten parts as a tree, and says how many more there are.
func (r Result) String() string {
	var lines []string
	if len(r.Parts) > 0 {
		lines = draw(r.shown(), 0, "", "")
	} else if !r.Incomplete {
		return "no part fails"
	}
	return strings.Join(append(lines, r.remainder()...), "\n")
}

// lines is like String, with a whole path on each line.
func (r Result) lines() string {
	var lines []string
	for _, part := range r.shown() {
		lines = append(lines, part.String())
	}
	return strings.Join(append(lines, r.remainder()...), "\n")
}

func (r Result) shown() []Part { return r.Parts[:min(len(r.Parts), maxShown)] }

// remainder returns the line about what is not shown, if there is any.
func (r Result) remainder() []string {
	const stopped = "the search stopped at its bound"
	more := len(r.Parts) - maxShown
	switch {
	case more > 0 && r.Incomplete:
		return []string{fmt.Sprintf("and at least %d more; %s", more, stopped)}
	case more > 0:
		return []string{fmt.Sprintf("and %d more", more)}
	case r.Incomplete:
		return []string{stopped}
	}
	return nil
}

// draw returns the lines for parts whose paths agree before the step start.
// The first line begins with head, and the others with indent.
func draw(parts []Part, start int, head, indent string) []string {
	end := start
	for end < len(parts[0].steps) && len(groupByStep(parts, end)) == 1 {
		end++
	}
	label := head + strings.Join(parts[0].steps[start:end], "")
	var lines []string
	var deeper []Part
	for _, part := range parts {
		if len(part.steps) == end {
			lines = append(lines, label+part.verdict())
		} else {
			deeper = append(deeper, part)
		}
	}
	if len(lines) == 0 {
		lines = []string{label}
	}
	branches := groupByStep(deeper, end)
	for i, branch := range branches {
		fork, trunk := "├─ ", "│  "
		if i == len(branches)-1 {
			fork, trunk = "└─ ", "   "
		}
		lines = append(lines, draw(branch, end, indent+fork, indent+trunk)...)
	}
	return lines
}

// groupByStep groups parts by the step of that index. Those whose paths end before it are one group.
func groupByStep(parts []Part, index int) [][]Part {
	var groups [][]Part
	numbers := map[string]int{}
	for _, part := range parts {
		var step string
		if index < len(part.steps) {
			step = part.steps[index]
		}
		if _, ok := numbers[step]; !ok {
			numbers[step] = len(groups)
			groups = append(groups, nil)
		}
		groups[numbers[step]] = append(groups[numbers[step]], part)
	}
	return groups
}

func shorten(text string, runes int) string {
	for i := range text {
		if runes == 0 {
			return text[:i] + "…"
		}
		runes--
	}
	return text
}

// oneLine escapes line breaks and whatever else a log or a terminal would act on.
func oneLine(text string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.IsPrint(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return b.String()
}
