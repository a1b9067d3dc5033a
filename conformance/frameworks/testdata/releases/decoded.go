package releases

import (
	"encoding/json"
	"fmt"

	yaml2 "sigs.k8s.io/yaml/goyaml.v2"
	yaml3 "sigs.k8s.io/yaml/goyaml.v3"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
)

const document = "name: a\nsteps:\n- with:\n    limits: {cpu: 1}\n"

type pipeline struct {
	Steps []struct{ With map[string]any }
}

func read(into any) error { return yaml2.Unmarshal([]byte(document), into) }

func withStringKeys(v any) any {
	switch v := v.(type) {
	case map[any]any:
		converted := map[string]any{}
		for key, entry := range v {
			converted[fmt.Sprint(key)] = withStringKeys(entry)
		}
		return converted
	case []any:
		for i := range v {
			v[i] = withStringKeys(v[i])
		}
	}
	return v
}

func convertEntries(m map[string]any) {
	for key, entry := range m {
		m[key] = withStringKeys(entry)
	}
}

// runDecoded hands what YAML v2 and v3 make of a mapping to encoding/json.
func runDecoded(t trial.Trial) {
	var whole, converted, three any
	trial.Check(read(&whole))
	t.Got(trial.Second(json.Marshal(whole)))
	trial.Check(read(&converted))
	t.Got(trial.Second(json.Marshal(withStringKeys(converted))))
	trial.Check(yaml3.Unmarshal([]byte(document), &three))
	t.Got(trial.Second(json.Marshal(three)))

	var entries map[string]any
	trial.Check(read(&entries))
	t.Got(trial.Second(json.Marshal(entries["name"])))
	t.Got(trial.Second(json.Marshal(entries)))

	var typed, mended pipeline
	trial.Check(read(&typed))
	t.Got(trial.Second(json.Marshal(typed)))
	trial.Check(read(&mended))
	for i := range mended.Steps {
		convertEntries(mended.Steps[i].With)
	}
	t.Got(trial.Second(json.Marshal(mended)))
}
