package inspect

import (
	"errors"
	"fmt"
	"math/big"
	"reflect"
	"sort"
	"strconv"
	"strings"
	"time"
)

// RoundTrip encodes v, decodes the output into a new value of its type, and compares the two. It is for tests:
//
//	if err := inspect.RoundTrip(job, json.Marshal, json.Unmarshal); err != nil {
//		t.Error(err) // Job.Headers["attempt"]: int 5 comes back as float64 5
//	}
//
// The error has a line for each path that differs, or else wraps the encoder's or the decoder's own. A nil map or slice equals
// an empty one, and two times are equal if they are the same instant. Locks, funcs and channels are not compared.
//
// Unlike [Marshal] it reads all of v, unexported fields too, and its text shows their values.
func RoundTrip(v any, marshal func(any) ([]byte, error), unmarshal func([]byte, any) error) error {
	if v == nil {
		return errors.New("inspect: RoundTrip needs a value, and is given nil")
	}
	data, err := Marshal(v, marshal)
	if err != nil {
		return err
	}
	sent := reflect.ValueOf(v)
	for sent.Kind() == reflect.Pointer && !sent.IsNil() {
		sent = sent.Elem()
	}
	back, root := reflect.New(sent.Type()), sent.Type().Name()
	if root == "" {
		root = sent.Type().String()
	}
	decode := func(target any) ([]byte, error) { return nil, unmarshal(data, target) }
	if _, err := call(decode, back.Interface()); err != nil {
		return fmt.Errorf("%s is written, and cannot be read: %w", root, err)
	}
	c := comparison{seen: map[pair]bool{}}
	c.compare(root, sent, back.Elem())
	if len(c.lines) > 0 {
		return errors.New(strings.Join(c.lines, "\n"))
	}
	return nil
}

type comparison struct {
	lines []string
	seen  map[pair]bool
}

// A pair is two references that are being compared, so that a cycle ends.
type pair struct {
	sent, back uintptr
	of         reflect.Type
}

func (c *comparison) differ(path, sent, back string) {
	c.lines = append(c.lines, path+": "+sent+" comes back as "+back)
}

func (c *comparison) compare(path string, sent, back reflect.Value) {
	if same, known := compareKnown(sent, back); known {
		if !same {
			c.differ(path, show(sent), show(back))
		}
		return
	}
	switch sent.Kind() {
	case reflect.Func, reflect.Chan, reflect.UnsafePointer:
	case reflect.Struct:
		sent, back = addressed(sent), addressed(back)
		for i := 0; i < sent.NumField(); i++ {
			if name := sent.Type().Field(i).Name; name != "_" {
				c.compare(path+"."+name, field(sent, i), field(back, i))
			}
		}
	case reflect.Pointer, reflect.Interface:
		c.compareContents(path, sent, back)
	case reflect.Slice, reflect.Array:
		if sent.Len() != back.Len() {
			c.differ(path, show(sent), show(back))
			return
		}
		for i := 0; i < sent.Len() && (i > 0 || !c.isRepeated(sent, back)); i++ {
			c.compare(path+"["+strconv.Itoa(i)+"]", sent.Index(i), back.Index(i))
		}
	case reflect.Map:
		c.compareEntries(path, sent, back)
	default:
		if show(sent) != show(back) && !sent.Equal(back) { // NaN equals nothing
			c.differ(path, show(sent), show(back))
		}
	}
}

// compareKnown compares the types whose fields differ between equal values.
func compareKnown(sent, back reflect.Value) (same, known bool) {
	switch a := addressed(sent).Addr().Interface().(type) {
	case *time.Time:
		return a.Equal(back.Interface().(time.Time)), true
	case *big.Int:
		return a.Cmp(addressed(back).Addr().Interface().(*big.Int)) == 0, true
	}
	return true, sent.Type().PkgPath() == "sync" && sent.Type().Name() != "Map"
}

func addressed(v reflect.Value) reflect.Value {
	if v.CanAddr() {
		return v
	}
	return clone(v)
}

func (c *comparison) isRepeated(sent, back reflect.Value) bool {
	if sent.Kind() == reflect.Array || sent.Kind() == reflect.Interface {
		return false
	}
	at := pair{sent.Pointer(), back.Pointer(), sent.Type()}
	repeated := c.seen[at]
	c.seen[at] = true
	return repeated
}

func (c *comparison) compareContents(path string, sent, back reflect.Value) {
	switch {
	case sent.IsNil() && back.IsNil():
	case sent.IsNil() || back.IsNil():
		c.differ(path, show(sent), show(back))
	case sent.Elem().Type() != back.Elem().Type():
		c.differ(path, sent.Elem().Type().String()+" "+show(sent), back.Elem().Type().String()+" "+show(back))
	case !c.isRepeated(sent, back):
		c.compare(path, sent.Elem(), back.Elem())
	}
}

func (c *comparison) compareEntries(path string, sent, back reflect.Value) {
	if c.isRepeated(sent, back) {
		return
	}
	keys := sent.MapKeys()
	for _, key := range back.MapKeys() {
		if !sent.MapIndex(key).IsValid() {
			keys = append(keys, key)
		}
	}
	sort.Slice(keys, func(i, j int) bool { return show(keys[i]) < show(keys[j]) })
	for _, key := range keys {
		at, a, b := path+"["+show(key)+"]", sent.MapIndex(key), back.MapIndex(key)
		if a.IsValid() && b.IsValid() {
			c.compare(at, a, b)
		} else {
			c.differ(at, show(a), show(b))
		}
	}
}

// show returns a short text for a value, which does not go into its parts.
func show(v reflect.Value) string {
	const maxRunes = 60
	switch v.Kind() {
	case reflect.Invalid:
		return "no entry"
	case reflect.Pointer, reflect.Interface:
		if v.IsNil() {
			return "nil"
		}
		if v.Kind() == reflect.Interface {
			return show(v.Elem())
		}
		return "a pointer"
	case reflect.Slice, reflect.Array, reflect.Map:
		return "a length of " + strconv.Itoa(v.Len())
	case reflect.String:
		return strconv.Quote(shorten(v.String(), maxRunes))
	case reflect.Struct:
		if text, ok := addressed(v).Addr().Interface().(fmt.Stringer); ok {
			return shorten(text.String(), maxRunes)
		}
		return "{…}"
	}
	return fmt.Sprint(v)
}
