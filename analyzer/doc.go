// Package analyzer provides serialvet, which reports values that an encoder rejects or silently empties.
//
// A value fails if the encoder returns an error or panics:
//
//	type Job struct{ Done chan struct{} }
//
//	json.Marshal(Job{}) // json.Marshal fails on Job.Done (chan struct{})
//
// It loses data if the encoder succeeds, and drops or empties a field:
//
//	json.Marshal(map[string]any{"error": err}) // json.Marshal loses map[string]any["error"] (error)
//
// Values are followed through wrappers, interfaces and containers, across packages.
// The report stands where the bad value enters:
//
//	func writeJSON(w io.Writer, v any) error { return json.NewEncoder(w).Encode(v) }
//
//	writeJSON(w, Job{}) // writeJSON fails on Job.Done (chan struct{}); via json.Encoder.Encode
//
// A struct with an encoder's tags is also checked where it is declared, with no call.
//
// Each message ends with the name of its rule, which the flags -enable and -disable take.
// Where the analysis cannot know, it is silent. To silence a report, give a reason
// on the call's line, on the line above, or on the field or type:
//
//	//serialvet:ignore the hook is cleared before the job is sent
//
// The manual is at https://github.com/serialvet/serialvet.
package analyzer
