package integrations

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/textproto"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// The parts of the Language Server Protocol that the tests read.
type (
	lspMessage struct {
		ID     json.RawMessage
		Method string
		Params json.RawMessage
		Result json.RawMessage
		Error  json.RawMessage
	}
	lspPosition struct {
		Line      int `json:"line"`
		Character int `json:"character"`
	}
	lspRange struct {
		Start lspPosition `json:"start"`
		End   lspPosition `json:"end"`
	}
	lspLocation struct {
		URI   string   `json:"uri"`
		Range lspRange `json:"range"`
	}
	lspRelated struct {
		Location lspLocation `json:"location"`
		Message  string      `json:"message"`
	}
	lspDiagnostic struct {
		Range   lspRange     `json:"range"`
		Source  string       `json:"source"`
		Message string       `json:"message"`
		Related []lspRelated `json:"relatedInformation"`
	}
	lspEdit struct {
		Range   lspRange
		NewText string
	}
	lspAction struct {
		Edit struct {
			DocumentChanges []struct {
				TextDocument struct{ URI string }
				Edits        []lspEdit
			}
		}
	}
	// An object is JSON that is only written.
	object = map[string]any
)

// An editor talks to gopls over its standard input and output, and never saves a file.
type editor struct {
	t       *testing.T
	project project
	in      io.Writer
	out     *textproto.Reader
	serial  int // numbers both requests and versions
	// published holds serialvet's latest diagnostics by URI.
	published map[string][]lspDiagnostic
}

func startEditor(t *testing.T, p project) *editor {
	t.Helper()
	program := gopls(t)
	// A wait for diagnostics that never come ends when the server is stopped.
	ctx, stop := context.WithTimeout(t.Context(), 3*time.Minute)
	cmd := exec.CommandContext(ctx, program, "serve")
	cmd.Dir, cmd.Stderr = string(p), os.Stderr
	in, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		stop()
		_ = cmd.Wait() // it reports the kill
	})
	e := &editor{t: t, project: p, in: in, out: textproto.NewReader(bufio.NewReader(out)), published: make(map[string][]lspDiagnostic)}
	e.call("initialize", object{
		"rootUri":      e.uri("."),
		"capabilities": object{"textDocument": object{"publishDiagnostics": object{"relatedInformation": true}}},
	})
	e.send(object{"method": "initialized", "params": object{}})
	return e
}

func (e *editor) uri(file string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(e.project.path(file)), "/")}).String()
}

func (e *editor) must(err error) {
	e.t.Helper()
	if err != nil {
		e.t.Fatalf("%v; the last diagnostics were %+v", err, e.published)
	}
}

func (e *editor) send(message object) {
	message["jsonrpc"] = "2.0"
	body, err := json.Marshal(message)
	e.must(err)
	_, err = fmt.Fprintf(e.in, "Content-Length: %d\r\n\r\n%s", len(body), body)
	e.must(err)
}

// receive reads one message, and deals with it unless it is a response.
func (e *editor) receive() lspMessage {
	header, err := e.out.ReadMIMEHeader()
	e.must(err)
	length, err := strconv.Atoi(header.Get("Content-Length"))
	e.must(err)
	body := make([]byte, length)
	_, err = io.ReadFull(e.out.R, body)
	e.must(err)
	var m lspMessage
	e.must(json.Unmarshal(body, &m))

	switch {
	case m.Method == "textDocument/publishDiagnostics":
		var params struct {
			URI         string
			Diagnostics []lspDiagnostic
		}
		e.must(json.Unmarshal(m.Params, &params))
		e.published[params.URI] = slices.DeleteFunc(params.Diagnostics, func(d lspDiagnostic) bool {
			return d.Source != "serialvet" && d.Source != "compiler" && d.Source != "syntax"
		})
	case m.Method != "" && m.ID != nil:
		e.send(object{"id": m.ID, "result": nil})
	}
	return m
}

func (e *editor) call(method string, params object) json.RawMessage {
	e.serial++
	e.send(object{"id": e.serial, "method": method, "params": params})
	for {
		if m := e.receive(); m.Method == "" {
			if m.Error != nil {
				e.t.Fatalf("%s: %s", method, m.Error)
			}
			return m.Result
		}
	}
}

func (e *editor) open(file string) {
	e.send(object{"method": "textDocument/didOpen", "params": object{
		"textDocument": object{"uri": e.uri(file), "languageId": "go", "version": 0, "text": e.project.read(e.t, file)},
	}})
}

// change replaces parts of an open file, which must be given from first to last.
func (e *editor) change(file string, edits ...lspEdit) {
	var changes []object
	for _, edit := range slices.Backward(edits) {
		changes = append(changes, object{"range": edit.Range, "text": edit.NewText})
	}
	e.serial++
	e.send(object{"method": "textDocument/didChange", "params": object{
		"textDocument": object{"uri": e.uri(file), "version": e.serial}, "contentChanges": changes,
	}})
}

// await returns a file's diagnostics once they satisfy the condition.
func (e *editor) await(file string, condition func([]lspDiagnostic) bool) []lspDiagnostic {
	for !condition(e.published[e.uri(file)]) {
		e.receive()
	}
	return e.published[e.uri(file)]
}

func (e *editor) quickFixes(file string, d lspDiagnostic) []lspAction {
	var actions []lspAction
	e.must(json.Unmarshal(e.call("textDocument/codeAction", object{
		"textDocument": object{"uri": e.uri(file)},
		"range":        d.Range,
		"context":      object{"diagnostics": []lspDiagnostic{d}, "only": []string{"quickfix"}},
	}), &actions))
	return actions
}
