package guards

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"reflect"
)

func (j Job) ID() string { return "job" }

func toSameWriter(w io.Writer, v any) {
	if json.NewEncoder(w).Encode(v) != nil {
		fmt.Fprintf(w, "%+v\n", v)
	}
}

func toSameOutput(v any) {
	text, err := json.Marshal(v)
	if err != nil {
		fmt.Println(v)
		return
	}
	os.Stdout.Write(text)
}

func toSameEntry(fields map[string]string, v any) {
	text, err := json.Marshal(v)
	if err != nil {
		fields["value"] = fmt.Sprint(v)
		return
	}
	fields["value"] = string(text)
}

func toSameVariable(w io.Writer, v any) {
	text, err := json.Marshal(v)
	if err != nil {
		text = fmt.Appendf(nil, "%q", v)
	}
	w.Write(text)
}

func byItsText(n Named) string {
	text, err := json.Marshal(n)
	if err != nil {
		return n.String()
	}
	return string(text)
}

func writtenAnotherWay(w io.Writer) {
	toSameWriter(w, Job{})
	toSameOutput(Job{})
	toSameEntry(nil, Job{})
	toSameVariable(w, Job{})
}

func byItsID(j Job) string {
	text, err := json.Marshal(j) // want `fails on Job.Done`
	if err != nil {
		return "cannot encode " + j.ID()
	}
	return string(text)
}

func byItsType(v any) string {
	text, err := json.Marshal(v)
	if err != nil {
		return fmt.Sprintf("<%T>", v) + reflect.TypeOf(v).String()
	}
	return string(text)
}

func inAnError(v any) (string, error) {
	text, err := json.Marshal(v)
	if err != nil {
		return fmt.Sprint(v), errors.New("cannot encode " + fmt.Sprint(v))
	}
	return string(text), nil
}

func inAPanic(v any) []byte {
	text, err := json.Marshal(v)
	if err != nil {
		panic(fmt.Sprintf("cannot encode %#v", v))
	}
	return text
}

func onStandardError(v any) {
	if json.NewEncoder(os.Stderr).Encode(v) != nil {
		fmt.Fprintf(os.Stderr, "cannot encode %v\n", v)
	}
}

func beforeExit(v any) {
	text, err := json.Marshal(v)
	if err != nil {
		fmt.Println("cannot encode", v)
		os.Exit(1)
	}
	fmt.Println(string(text))
}

func elsewhere(file io.Writer, v any) {
	text, err := json.Marshal(v)
	if err != nil {
		fmt.Printf("skipped %v\n", v)
		return
	}
	file.Write(text)
}

func inARefusal(w http.ResponseWriter, v any) {
	if json.NewEncoder(w).Encode(v) != nil {
		http.Error(w, fmt.Sprintf("cannot encode %v", v), http.StatusInternalServerError)
	}
}

func onlyToldOf(w http.ResponseWriter) {
	byItsType(Job{})       // want `fails on Job.Done`
	inAnError(Job{})       // want `fails on Job.Done`
	inAPanic(Job{})        // want `fails on Job.Done`
	onStandardError(Job{}) // want `fails on Job.Done`
	beforeExit(Job{})      // want `fails on Job.Done`
	elsewhere(w, Job{})    // want `fails on Job.Done`
	inARefusal(w, Job{})   // want `fails on Job.Done`
}

type Attempt struct {
	Done chan int
	Err  error
}

func aLossHasNoFallback() {
	render(errors.New("lost")) // want `loses error`
	render(Attempt{Err: errors.New("printed, since Done always fails")})
}
