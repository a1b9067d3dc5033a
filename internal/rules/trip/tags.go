package trip

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// unreadTags finds the tags that are meant for a decoder which does not read them.
type unreadTags struct{ c *checker }

// UnreadTag is the rule for a tag that does not do what it says.
var UnreadTag = newRule(rule.Rule{
	Name: unreadTag, Verdicts: []string{rule.Fails, rule.Loses},
	Summary: "A field's key is spelled in a tag that this library does not read, or the tag does something else than it says.",
	Help: "viper and mapstructure read `mapstructure` tags, and koanf its own, so `yaml:\"max_size\"` leaves `MaxSize` unfilled. A " +
		"`json` tag may be for an API, so under another library it counts only if the package spells its key, as in a query or a sample. " +
		"`json:\"-,omitempty\"` writes the field under the key \"-\", `json:\"omitempty\"` under that word, and YAML panics on an " +
		"option that it does not know. Add the tag that the library reads.",
})

// A met is a member that an arrival comes to.
type met struct {
	codec.Member
	format  *codec.Format
	way     *trail
	arrival rule.Arrival
}

func (m met) reads() bool { return m.arrival.Query.Codec.Decodes }

// name returns the name and the options in the member's tag under a key.
func (m met) name(key string) (name, options string) {
	name, options, _ = strings.Cut(m.Tags.Get(key), ",")
	return name, options
}

func (ut unreadTags) findUnreadTags() {
	c := ut.c
	all := ut.membersMet()
	reported := map[*types.Var]bool{}
	for _, m := range all {
		if reported[m.Field()] || !c.isOwn(m.Field()) || c.isIgnored(m.Field()) {
			continue
		}
		f := slipIn(m, all)
		if f.Verdict == codec.Fine {
			f = ut.foreignKey(m, all)
		}
		if f.Verdict != codec.Fine {
			reported[m.Field()] = true
			c.reportAt(m.arrival, culpritOf(f, m.format, m.way.path()))
		}
	}
}

// membersMet returns each tagged member once for each format and direction.
func (ut unreadTags) membersMet() (all []met) {
	c := ut.c
	for _, a := range c.arrivals {
		format, reads := codec.FormatOf(a.Query.Codec), a.Query.Codec.Decodes
		for _, root := range rootsOf(a) {
			c.walk(walked{inFormat{shape.Pointee(root), format}, reads, "tags"}, func(t types.Type, way *trail, shows func(*types.Var) bool) bool {
				readsItself := reads && format.Unmarshaler(t) != nil
				if readsItself || !reads && format.Marshaler(t) != nil {
					return false
				}
				for _, m := range c.membersOf(t, format) {
					if m.Tags != "" && len(m.Fields) == 1 && shows(m.Field()) {
						all = append(all, met{m, format, way.through(m.Fields), a})
					}
				}
				return false // so that no later walk comes here again
			})
		}
	}
	return all
}

// slipIn returns the fault of a tag that does something else than it says.
func slipIn(m met, all []met) codec.Fault {
	tag := m.format.Tag
	switch name, options := m.name(tag); {
	case name == "-" && options != "" && !takesNoKey(options):
		why := fmt.Sprintf("%s takes the \"-\" before an option for the field's key, and does not skip it", m.format.Name)
		return fault(unreadTag, codec.Loses, why, fmt.Sprintf("write %s:\"-\" to skip it", tag))
	case (name == "omitempty" || name == "omitzero") && !strings.EqualFold(name, m.Field().Name()):
		why := fmt.Sprintf("%s takes %q for the field's key, since no comma stands before it", m.format.Name, name)
		return fault(unreadTag, codec.Loses, why, fmt.Sprintf("write %s:\",%s\"", tag, name))
	case m.format != codec.YAMLFormat || !m.reads() || options == "":
	case slices.ContainsFunc(all, func(other met) bool { return other.Field() == m.Field() && other.format == m.format && !other.reads() }):
		// The encoder's own fault is reported there.
	default:
		for option := range strings.SplitSeq(options, ",") {
			if !slices.Contains([]string{"omitempty", "flow", "inline"}, option) {
				return fault(unreadTag, codec.Fails, fmt.Sprintf("YAML panics on the option %q in its tag", option), "remove the option")
			}
		}
	}
	return codec.Fault{}
}

// takesNoKey reports whether the options of a tag merge a field's content into the struct around it.
func takesNoKey(options string) bool {
	return slices.ContainsFunc(strings.Split(options, ","), func(option string) bool {
		return option == "inline" || option == "squash" || option == "remain"
	})
}

// foreignKey returns the fault of a member whose key only the tag of another library spells.
func (ut unreadTags) foreignKey(m met, all []met) codec.Fault {
	if own, options := m.name(m.format.Tag); own != "" || options != "" && m.Field().Embedded() {
		return codec.Fault{}
	}
	for _, tag := range []string{"yaml", "toml", "json", "mapstructure"} {
		key, options := m.name(tag)
		if tag == m.format.Tag || key == "-" {
			continue
		}
		isInlinedForYAML := options == "inline" && tag == "yaml"
		if isInlinedForYAML && isConfig(m.format) && structOf(m.Field().Type()) != nil {
			why := m.format.Name + " does not read the yaml tag, and looks for its fields under " + strconv.Quote(m.Key)
			return fault(unreadTag, codec.Loses, why, fmt.Sprintf("add the tag %s:\",squash\"", m.format.Tag))
		}
		if key == "" || matches(m.format, m.Key, key) || !ut.isKeyLost(m, tag, key, all) {
			continue
		}
		why := fmt.Sprintf("%s does not read the %s tag, so its key is %q and not %q", m.format.Name, tag, m.Key, key)
		return fault(unreadTag, codec.Loses, why, fmt.Sprintf("add the tag %s:%q", m.format.Tag, key))
	}
	return codec.Fault{}
}

func isConfig(format *codec.Format) bool {
	return format == codec.MapstructureFormat || format == codec.KoanfFormat
}

// matches reports whether a decoder takes one key for another. YAML minds the case, and so does a query of BSON.
func matches(format *codec.Format, a, b string) bool {
	foldsCase := format != codec.YAMLFormat && format != codec.BSONFormat
	return a == b || foldsCase && strings.EqualFold(a, b)
}

// isKeyLost reports whether something shows that the key in a foreign tag is the one that is meant in this format.
func (ut unreadTags) isKeyLost(m met, tag, key string, all []met) bool {
	if isConfig(m.format) {
		return ut.isInConfig(m, tag, key, all)
	}
	if m.format == codec.JSONFormat { // some libraries read YAML by way of JSON
		readsYAML := m.reads() && strings.HasSuffix(m.arrival.Target.Library, "/yaml")
		return tag == "yaml" && readsYAML && !ut.isInDocument(m.Key, m.format)
	}
	if m.format != codec.YAMLFormat && m.format != codec.BSONFormat && m.format != codec.TOMLFormat {
		return false
	}
	hasKey := func(reads bool) bool {
		return slices.ContainsFunc(all, func(other met) bool { return other.format == m.format && other.Key == key && other.reads() == reads })
	}
	switch {
	case hasKey(m.reads()):
		return false // it belongs to another type
	case hasKey(!m.reads()):
		return true
	case m.format == codec.BSONFormat:
		return ut.isQueried(key) && !ut.isQueried(m.Key)
	}
	return m.reads() && ut.isInDocument(key, m.format) && !ut.isInDocument(m.Key, m.format)
}

// isInConfig judges a key of a configuration. A yaml or toml tag is there for the file. A json tag may be for an API, and needs more.
func (ut unreadTags) isInConfig(m met, tag, key string, all []met) bool {
	hasText := func(is func(text string) bool) bool { return slices.ContainsFunc(ut.strings(), is) }
	isSpelled := func(key string) bool {
		return ut.isInDocument(key, m.format) || hasText(func(text string) bool {
			return strings.HasSuffix("."+strings.ToLower(text), "."+strings.ToLower(key))
		})
	}
	switch {
	case tag != "json":
		return isSpelled(key) || !isSpelled(m.Key)
	case hasText(func(text string) bool { return strings.Contains(text, strconv.Quote(key)+":") }):
		return !slices.ContainsFunc(all, func(other met) bool { return other.Field() == m.Field() && other.format == codec.JSONFormat })
	case m.Field().Pkg() != ut.c.Index.Pkg: // here its key may be spelled for another purpose
		return ut.isInDocument(key, m.format)
	case isSpelled(key):
		return true
	case isSpelled(m.Key), strings.Contains(m.arrival.Target.Library, "mapstructure"):
		return false
	}
	return hasText(func(text string) bool { return text == "json" || strings.HasSuffix(text, ".json") })
}

// isInDocument reports whether a string of the package has a key as YAML or TOML would spell it.
func (ut unreadTags) isInDocument(key string, format *codec.Format) bool {
	return slices.ContainsFunc(ut.strings(), func(text string) bool {
		for line := range strings.Lines(text) {
			line = strings.TrimLeft(line, " \t-")
			if end := strings.IndexAny(line, ":="); end > 0 && matches(format, strings.TrimSpace(line[:end]), key) {
				return true
			}
		}
		return false
	})
}

// strings returns the string literals in the package's code.
func (ut unreadTags) strings() []string {
	c := ut.c
	if c.texts != nil {
		return c.texts
	}
	c.texts = []string{}
	for _, d := range c.Index.Decls() {
		for literal := range nodes[*ast.BasicLit](d.Node) {
			if text, ok := c.stringOf(literal); ok && !d.Test {
				c.texts = append(c.texts, text)
			}
		}
	}
	return c.texts
}

// isQueried reports whether a literal of one of BSON's own types, such as a filter, has a key.
func (ut unreadTags) isQueried(key string) bool {
	if !slices.Contains(ut.strings(), key) {
		return false
	}
	for _, d := range ut.c.Index.Decls() {
		for e := range nodes[ast.Expr](d.Node) {
			if !d.Test && slices.ContainsFunc(ut.bsonKeysOf(e), func(name ast.Expr) bool { text, _ := ut.c.stringOf(name); return text == key }) {
				return true
			}
		}
	}
	return false
}

// bsonKeysOf returns the keys in bson.M{"k": v}, bson.E{Key: "k"}, doc["k"] and raw.Lookup("k").
func (ut unreadTags) bsonKeysOf(e ast.Expr) (keys []ast.Expr) {
	c := ut.c
	isBSON := func(e ast.Expr) bool {
		return strings.HasPrefix(codec.QualifiedName(c.info.TypeOf(e)), "go.mongodb.org/")
	}
	switch e := e.(type) {
	case *ast.IndexExpr:
		if isBSON(e.X) {
			return []ast.Expr{e.Index}
		}
	case *ast.CallExpr:
		if name := c.calleeKey(e); strings.HasPrefix(name, "go.mongodb.org/") && strings.Contains(name, ".Lookup") {
			return e.Args
		}
	case *ast.CompositeLit:
		for field, given := range c.elements(e) {
			if isBSON(e) && field.Name() == "Key" {
				return []ast.Expr{given}
			}
		}
		for _, element := range e.Elts {
			if pair, ok := element.(*ast.KeyValueExpr); ok && isBSON(e) {
				keys = append(keys, pair.Key)
			}
		}
	}
	return keys
}
