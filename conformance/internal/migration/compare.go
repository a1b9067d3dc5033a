//go:build go1.27 && goexperiment.jsonv2

package migration

import (
	"bytes"
	jsonv1 "encoding/json"
	"encoding/json/v2"
	"fmt"
	"log"
	"os"
	"reflect"
)

// A Question asks whether v2 differs from encoding/json on any value of one case.
type Question struct {
	Case  int
	Reads bool
	// With names the options that are added to v2's defaults. Without, if set, names the one that is taken from all those of encoding/json.
	With    []string
	Without string
}

var options = map[string]func(bool) json.Options{
	"CallMethodsWithLegacySemantics":  jsonv1.CallMethodsWithLegacySemantics,
	"FormatByteArrayAsArray":          jsonv1.FormatByteArrayAsArray,
	"FormatBytesWithLegacySemantics":  jsonv1.FormatBytesWithLegacySemantics,
	"FormatDurationAsNano":            jsonv1.FormatDurationAsNano,
	"FormatNilMapAsNull":              json.FormatNilMapAsNull,
	"FormatNilSliceAsNull":            json.FormatNilSliceAsNull,
	"MatchCaseInsensitiveNames":       json.MatchCaseInsensitiveNames,
	"OmitEmptyWithLegacySemantics":    jsonv1.OmitEmptyWithLegacySemantics,
	"ReportErrorsWithLegacySemantics": jsonv1.ReportErrorsWithLegacySemantics,
	"StringifyWithLegacySemantics":    jsonv1.StringifyWithLegacySemantics,
}

// Main is the generated program. It reads Questions, and writes for each one a difference, or "".
func Main(types []reflect.Type) {
	var questions []Question
	if err := json.UnmarshalRead(os.Stdin, &questions); err != nil {
		log.Fatal(err)
	}
	answers := make([]string, len(questions))
	for i, q := range questions {
		answers[i] = q.answer(types[q.Case])
	}
	if err := json.MarshalWrite(os.Stdout, answers); err != nil {
		log.Fatal(err)
	}
}

func (q Question) answer(t reflect.Type) string {
	var chosen []json.Options
	for _, name := range q.With {
		chosen = append(chosen, options[name](true))
	}
	if q.Without != "" {
		chosen = append(chosen, jsonv1.DefaultOptionsV1(), options[q.Without](false))
	}
	if q.Reads && q.Without == "FormatByteArrayAsArray" {
		chosen = append(chosen, jsonv1.FormatBytesWithLegacySemantics(false)) // it reads a list of numbers too
	}
	for _, v := range samples(t) {
		today, errToday := jsonv1.Marshal(v.Interface())
		if q.Reads && errToday == nil {
			// The names of fields start with F, and those in tags with another letter.
			for _, input := range [][]byte{today, bytes.ReplaceAll(today, []byte(`"F`), []byte(`"f`))} {
				if difference := readOtherwise(t, input, chosen); difference != "" {
					return difference
				}
			}
		}
		then, errThen := json.Marshal(v.Interface(), chosen...)
		if !q.Reads && differ(errToday, errThen, bytes.Equal(today, then)) {
			return fmt.Sprintf("%s (%v) becomes %s (%v)", today, errToday, then, errThen)
		}
	}
	return ""
}

func readOtherwise(t reflect.Type, input []byte, chosen []json.Options) string {
	today, then := reflect.New(t).Interface(), reflect.New(t).Interface()
	errToday, errThen := jsonv1.Unmarshal(input, today), json.Unmarshal(input, then, chosen...)
	if differ(errToday, errThen, reflect.DeepEqual(today, then)) {
		return fmt.Sprintf("%s is read otherwise (%v, then %v)", input, errToday, errThen)
	}
	return ""
}

func differ(errToday, errThen error, areEqual bool) bool {
	if errToday != nil || errThen != nil {
		return errToday == nil || errThen == nil
	}
	return !areEqual
}
