package conformance

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os/exec"
	"testing"

	"github.com/serialvet/serialvet/conformance/internal/decoders"
	"github.com/serialvet/serialvet/conformance/internal/scratch"
)

// TestDecoders compares the analyzer with each real decoder, in both directions. A fault is
// certain if none of many inputs fills the target, and it is a failure if all are errors.
func TestDecoders(t *testing.T) {
	type trial struct {
		target
		decoder string
		site    site
	}
	source := header("main", [2]string{"github.com/serialvet/serialvet/conformance/internal/decoders", "decoders.Trial"})
	source.WriteString(withTags(decodeDecls))
	var (
		trials []trial
		table  bytes.Buffer
	)
	line := bytes.Count(source.Bytes(), []byte("\n"))
	for _, target := range append(rootTargets(t), fieldTargets()...) {
		for _, decoder := range decoders.All() {
			inputs := target.inputs[decoder.Format]
			if inputs == nil {
				continue
			}
			function := fmt.Sprint("trial", len(trials))
			fmt.Fprintf(source, "func %s(data []byte) (any, error) { %s; err := decoders.%s(data, %s); return %s, err }\n",
				function, withTags(target.setUp), decoder.Name, target.argument, target.part)
			fmt.Fprintf(&table, "{Decode: %s, Inputs: %#v},\n", function, inputs)
			line++
			trials = append(trials, trial{target, decoder.Name, site{function, line}})
		}
	}
	fmt.Fprintf(source, "var trials = []decoders.Trial{\n%s}\nfunc main() { decoders.Main(trials) }\n", &table)

	module, err := scratch.NewModule(t.TempDir())
	must(t, err)
	must(t, module.Write("main.go", source.Bytes()))
	program, err := module.Build()
	must(t, err)
	output, err := exec.Command(program).Output()
	must(t, err)
	var verdicts []string
	must(t, json.Unmarshal(output, &verdicts))
	reports := analyze(t, module, ".")

	counts := map[string]int{}
	for i, trial := range trials {
		said := "fine"
		report := reports[trial.site]
		if len(report.Culprits) > 0 {
			said = report.Culprits[0].Verdict
		}
		counts[verdicts[i]]++
		if said != verdicts[i] {
			t.Errorf("%s of %s after `%s`: the decoder's verdict is %q, the analyzer's %q: %s",
				trial.decoder, trial.argument, trial.setUp, verdicts[i], said, report.Message)
		}
	}
	t.Logf("%d trials: %v", len(trials), counts)
}
