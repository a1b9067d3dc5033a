package inspect_test

import (
	"encoding/json"
	"errors"
	"math"
	"math/big"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/serialvet/serialvet/inspect"
)

type parcel struct {
	Name    string
	Sent    time.Time
	Weight  *big.Int
	Tags    []string `json:",omitempty"`
	Headers map[string]any
	Expires int `json:"-"`
	Parts   []*parcel
	outcome *int
	parent  *parcel
	mu      sync.Mutex
	notify  func()
}

type asText struct{ N int }

func (asText) MarshalText() ([]byte, error) { return []byte("n"), nil }

func TestRoundTripAcceptsWhatComesBack(t *testing.T) {
	p := &parcel{Name: "a", Sent: time.Now(), Weight: big.NewInt(0), Tags: []string{}, Headers: map[string]any{"k": 1.5}, notify: func() {}}
	p.mu.Lock()
	defer p.mu.Unlock()
	if err := inspect.RoundTrip(p, json.Marshal, json.Unmarshal); err != nil {
		t.Error(err)
	}
}

func TestRoundTripNamesEachPath(t *testing.T) {
	p := &parcel{Headers: map[string]any{"attempt": 5}, Expires: 9, Parts: []*parcel{{outcome: new(int)}}}
	p.Parts[0].parent = p
	want := `parcel.Headers["attempt"]: int 5 comes back as float64 5
parcel.Expires: 9 comes back as 0
parcel.Parts[0].outcome: a pointer comes back as nil
parcel.Parts[0].parent: a pointer comes back as nil`
	if err := inspect.RoundTrip(p, json.Marshal, json.Unmarshal); err == nil || err.Error() != want {
		t.Errorf("got:\n%v\nwant:\n%s", err, want)
	}
}

func TestRoundTripSaysWhichSideFails(t *testing.T) {
	var unreadable *json.UnmarshalTypeError
	if err := inspect.RoundTrip(asText{}, json.Marshal, json.Unmarshal); !errors.As(err, &unreadable) || !strings.Contains(err.Error(), "cannot be read") {
		t.Errorf("a value that cannot be read gives %v", err)
	}
	if err := inspect.RoundTrip([]float64{math.NaN()}, json.Marshal, json.Unmarshal); err == nil || !strings.Contains(err.Error(), "[0]") {
		t.Errorf("a value that cannot be written gives %v", err)
	}
	if inspect.RoundTrip(nil, json.Marshal, json.Unmarshal) == nil {
		t.Error("nil gives no error")
	}
}
