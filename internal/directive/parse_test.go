package directive

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/model"
)

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"ignore the error is the point", "ignore", "ignore // a remark is no reason", "ignore\t// nor after a tab", "ignore see http://localhost/1",
		"encodes v json", "encodes\tT  gob // remark", "encodes v json\t// remark", "encodes v", "encodes v json xml", "encodes v jsno",
		"serializable json", "serializable json,gob, xml", "serializable ,", "serializable JSON",
		"", " ", "ingore typo", "ignore\u00a0reason", "\xff\x00", "encodes v json\r",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := Parse(prefix + text)
		for _, variant := range []string{text + " \t\r", text + " // remark", text + "\t// remark", strings.ReplaceAll(text, " ", "\t")} {
			if other, otherErr := Parse(prefix + variant); (err == nil) != (otherErr == nil) || !reflect.DeepEqual(d, other) {
				t.Fatalf("%q gives %v, %v, but %q gives %v, %v", text, d, err, variant, other, otherErr)
			}
		}
		if err != nil {
			if !strings.Contains(err.Error(), prefix) {
				t.Fatalf("%q: the error does not name the directive: %v", text, err)
			}
			checkOneLine(t, err)
			return
		}
		words := strings.Fields(text)
		if string(d.Verb) != words[0] || len(words) < 2 || strings.HasPrefix(words[1], "//") {
			t.Fatalf("%q is accepted as %v", text, d)
		}
		if again, err := Parse(spell(t, d)); err != nil || !reflect.DeepEqual(again, d) {
			t.Fatalf("%q gives %v, whose spelling gives %v, %v", text, d, again, err)
		}
	})
}

// spell writes a directive in its plainest form, and fails if it lacks a part that its verb needs.
func spell(t *testing.T, d Directive) string {
	t.Helper()
	words := []string{prefix + string(d.Verb)}
	switch {
	case d.Verb == Ignore && d.Param == "" && len(d.Codecs) == 0:
		words = append(words, "reason")
	case d.Verb == Encodes && d.Param != "" && len(d.Codecs) == 1:
		words = append(words, d.Param)
	case d.Verb == Serializable && d.Param == "" && len(d.Codecs) > 0:
	default:
		t.Fatalf("%v is malformed", d)
	}
	for _, c := range d.Codecs {
		words = append(words, string(c.ID))
	}
	return strings.Join(words, " ")
}

func FuzzParseSink(f *testing.F) {
	for _, seed := range []string{
		"example.com/queue.Push:payload:json", "example.com/queue.Client.Push:1:gob", "(*example.com/queue.Client).Push:T:xml",
		"example.com/queue.(*Client).Push:v:json", "gopkg.in/store.v2.Put:v:yaml",
		"", "::", "Push:v:json", "queue.Push::json", "queue.Push:v:jsno", "queue.Push:v:json:more", "queue.Push:v:\n",
		".:v:json", "queue.:v:json", "example.com/queue:v:json", "queue.Push :v:json", "queue.Push: v:json",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := ParseSink(text)
		if err != nil {
			checkRejection(t, text, err)
			return
		}
		// A name that no package can hold would match nothing, and so be dropped without a word.
		path, name, _ := strings.Cut(s.Func[strings.LastIndexByte(s.Func, '/')+1:], ".")
		if path == "" || name == "" || strings.ContainsAny(s.Func, "()* \t\n") || s.Param == "" {
			t.Fatalf("%q is accepted as %v", text, s)
		}
		if !strings.HasSuffix(text, ":"+s.Param+":"+string(s.Codec.ID)) || codec.Lookup(s.Codec.ID) != s.Codec {
			t.Fatalf("%q is misread as %v", text, s)
		}
		if again, err := ParseSink(s.Func + ":" + s.Param + ":" + string(s.Codec.ID)); err != nil || again != s {
			t.Fatalf("%q gives %v, whose spelling gives %v, %v", text, s, again, err)
		}
	})
}

func FuzzParseFork(f *testing.F) {
	for _, seed := range []string{
		"example.com/yaml=gopkg.in/yaml.v3", "example.com/json=encoding/json", "example.com/mongo=go.mongodb.org/mongo-driver",
		"", "=", "example.com/yaml", "=encoding/json", "example.com/json=", "a=encoding/js", "a=encoding/json=b", "a=\n",
		"example.com/json =encoding/json", "example.com/json/=encoding/json",
	} {
		f.Add(seed)
	}
	var known []string
	for _, library := range model.Libraries() {
		for _, row := range library.Rows {
			known = append(known, row.Package+"/")
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		fork, err := ParseFork(text)
		if err != nil {
			checkRejection(t, text, err)
			return
		}
		if fork.Path+"="+fork.Original != text {
			t.Fatalf("%q is misread as %v", text, fork)
		}
		if strings.ContainsAny(fork.Path, " \t\n") || slices.Contains(strings.Split(fork.Path, "/"), "") {
			t.Fatalf("%q is accepted, but no package can have the path %q", text, fork.Path)
		}
		if !slices.ContainsFunc(known, func(path string) bool { return strings.HasPrefix(path, fork.Original+"/") }) {
			t.Fatalf("%q is accepted, but no sink is at or below %q", text, fork.Original)
		}
	})
}

func checkRejection(t *testing.T, setting string, err error) {
	t.Helper()
	if !strings.Contains(err.Error(), strconv.Quote(setting)) {
		t.Fatalf("the error does not quote %q: %v", setting, err)
	}
	checkOneLine(t, err)
}

// checkOneLine matters because hosts read one diagnostic a line.
func checkOneLine(t *testing.T, err error) {
	t.Helper()
	if strings.ContainsAny(err.Error(), "\r\n") {
		t.Fatalf("the error has several lines: %q", err)
	}
}
