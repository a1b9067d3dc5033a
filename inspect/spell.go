package inspect

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

const maxSteps = 50

// A speller writes paths and types as the serialvet analyzer does, for a reader of the package of the inspected value's type.
type speller struct {
	sight *sight
	root  reflect.Type // nil for a nil value
	// home is that package's qualifier, such as "model.".
	home  string
	names map[reflect.Type]string
}

// qualifier matches a package before a type's name. In a type argument, reflect gives its whole path.
var qualifier = regexp.MustCompile(`(?:[\w.~%-]+/)*([\pL\d_%-]+\.)`)

func newSpeller(root reflect.Type, sight *sight) *speller {
	s := &speller{sight: sight, root: root, names: map[reflect.Type]string{nil: "nil"}}
	if root != nil {
		inner := innermost(root)
		s.home = strings.TrimSuffix(inner.String(), inner.Name())
	}
	return s
}

// innermost returns the type inside any unnamed pointers, lists and maps: Job for map[string][]*Job.
func innermost(t reflect.Type) reflect.Type {
	for t.Name() == "" && hasElements(t) {
		t = t.Elem()
	}
	return t
}

// part returns the part at the end of a path.
func (s *speller) part(p path, err error) Part {
	p = p.withoutPointers()
	part := Part{Type: s.root, Err: err}
	if len(p) > 0 {
		last := p[len(p)-1]
		part.Type = last.target()
		if last.toKey && !isCycle(err) {
			part.key = s.sight.spellKey(last.key)
		}
	}
	// The type is shown after the path anyway, so the last step stays only for a declared type: ".(Job)" but not ".(float64)".
	if p.inInterface() && (pointee(part.Type).PkgPath() == "" || isCycle(err)) {
		p = p[:len(p)-1]
	}
	part.steps = s.steps(p)
	part.Path = strings.Join(part.steps, "")
	part.typeName = s.typeName(part.Type)
	return part
}

// steps spells the root's type and each step. It takes the same time for any long path.
func (s *speller) steps(p path) []string {
	if s.root == nil {
		return []string{"nil"}
	}
	// A root that points to an interface takes the name of the content.
	root := s.root
	for len(p) > 0 && !p[0].isVisible() {
		root, p = p[0].target(), p[1:]
	}
	head := []string{s.typeName(pointee(root))}
	for ; len(p) > 0 && len(head) <= maxSteps/2; p = p[1:] {
		head = s.appendStep(head, p[0])
	}
	var tail []string
	for ; len(p) > 0 && len(tail) < maxSteps/2; p = p[:len(p)-1] {
		tail = s.appendStep(tail, p[len(p)-1])
	}
	if len(p.withoutPointers()) > 0 {
		head = append(head, "…")
	}
	slices.Reverse(tail)
	return append(head, tail...)
}

func (s *speller) appendStep(texts []string, at step) []string {
	switch kind := at.from.Kind(); {
	case at.toKey:
		return append(texts, "{key}")
	case kind == reflect.Pointer:
		return texts
	case kind == reflect.Struct:
		return append(texts, "."+at.from.Type().Field(at.index).Name)
	case kind == reflect.Interface:
		return append(texts, ".("+s.typeName(pointee(at.target()))+")")
	case kind == reflect.Map:
		return append(texts, "["+s.sight.spellKey(at.key)+"]")
	}
	return append(texts, fmt.Sprintf("[%d]", at.index))
}

func (s *speller) typeName(t reflect.Type) string {
	if name, ok := s.names[t]; ok {
		return name
	}
	name := t.String()
	if inner := innermost(t); inner.Name() == "" && inner.Kind() == reflect.Struct && inner.NumField() > 0 {
		name = strings.TrimSuffix(name, inner.String()) + "struct{…}"
	}
	name = strings.NewReplacer("interface {}", "any", "struct {}", "struct{}").Replace(name)
	name = qualifier.ReplaceAllStringFunc(name, func(match string) string {
		if pkg := qualifier.FindStringSubmatch(match)[1]; pkg != s.home && pkg != "main." {
			return pkg
		}
		return ""
	})
	s.names[t] = shorten(name, maxTypeLength)
	return s.names[t]
}
