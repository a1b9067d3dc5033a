package summary

import (
	"math/rand"
	"reflect"
	"strconv"
	"testing"

	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/snapshot"
	"github.com/serialvet/serialvet/internal/wire"
)

// A field that is added to one of these types fails this test until it is written and read.
func TestEachFieldComesBack(t *testing.T) {
	checkFields(t, WriteHeader, ReadHeader)
	checkFields(t, WriteNote, ReadNote)
	checkFields(t, writeTarget, readTarget)
	checkFields(t, writeMethod, readMethod)
	checkFields(t, writeStep, readStep)
	checkFields(t, writeTest, readTest)
	checkFields(t, snapshot.WriteType, snapshot.ReadType)
}

func checkFields[T any](t *testing.T, write func(*wire.Writer, T), read func(*wire.Reader) T) {
	random := rand.New(rand.NewSource(1))
	for range 20 {
		var want T
		fill(reflect.ValueOf(&want).Elem(), random)
		var w wire.Writer
		write(&w, want)
		r := wire.Reader(w.String())
		if got := read(&r); !reflect.DeepEqual(got, want) || r != "" {
			t.Fatalf("%+v came back as %+v, with %q left over", want, got, r)
		}
	}
}

func fill(v reflect.Value, random *rand.Rand) {
	n := random.Intn(200)
	switch {
	case v.Type() == reflect.TypeFor[slotpath.Path]():
		v.Set(reflect.ValueOf(slotpath.New(slotpath.Step{Kind: slotpath.Parameter, Name: "p.F", N: n})))
	case v.CanInt():
		v.SetInt(int64(n - 100))
	case v.CanUint():
		v.SetUint(uint64(n))
	case v.Kind() == reflect.Bool:
		v.SetBool(n%2 == 0)
	case v.Kind() == reflect.String:
		v.SetString("\x00ü" + strconv.Itoa(n))
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fill(v.Index(0), random)
		fill(v.Index(1), random)
	default:
		for _, field := range v.Fields() {
			fill(field, random)
		}
	}
}
