package releases

import (
	"io"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type formatted struct {
	At time.Time `json:"at,format:unix"`
}

// streamed has a marshaler that names the module's own encoder.
type streamed struct{ Done chan int }

func (streamed) MarshalJSONTo(e *jsontext.Encoder) error { return e.WriteToken(jsontext.Null) }

func runJSONExperiment(t trial.Trial) {
	t.Got(trial.Second(json.Marshal(values.NewJob())))
	t.Got(trial.Second(json.Marshal(values.NewJob(), json.Deterministic(true))))
	t.Got(trial.Second(json.Marshal(values.Plain{})))
	t.Got(trial.Second(json.Marshal(formatted{})))
	t.Got(trial.Second(json.Marshal(streamed{})))
	t.Got(json.MarshalWrite(io.Discard, values.NewJob()))
	t.Got(json.MarshalEncode(jsontext.NewEncoder(io.Discard), values.NewJob()))
	t.Got(json.Unmarshal([]byte("{}"), values.Plain{}))
	t.Got(json.UnmarshalRead(strings.NewReader("{}"), values.Plain{}))
	t.Got(trial.Second(jsonv1.Marshal(values.NewJob())))
	t.Got(trial.Second(jsonv1.Marshal(time.Second)))
	t.Got(trial.Second(jsonv1.MarshalIndent(values.NewJob(), "", " ")))
	t.Got(jsonv1.NewEncoder(io.Discard).Encode(values.NewJob()))
	t.Got(jsonv1.Unmarshal([]byte("{}"), values.Plain{}))
	t.Got(jsonv1.NewDecoder(strings.NewReader("{}")).Decode(values.Plain{}))
}
