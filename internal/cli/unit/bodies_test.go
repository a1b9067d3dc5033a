package unit

import "testing"

func TestWithoutBodies(t *testing.T) {
	for source, want := range map[string]string{
		"\nfunc f() {\n\tg()\n}\nvar x = T{1}\n":                  "\nfunc f() {\n\n}\nvar x = T{1}\n",
		"\nfunc f() <-chan struct{ n int } { return nil }":        "\nfunc f() <-chan struct{ n int } {}",
		"\nfunc f(struct{ n int }) interface {\n\tM()\n} { g() }": "\nfunc f(struct{ n int }) interface {\n\tM()\n} {}",
		"\nfunc f() { g(\"\\\"}\", '}', '\\'', `\n}\\`) }":        "\nfunc f() {\n}",
		"\nfunc f() { // }\n\t/* } */ g(a / b)\n}":                "\nfunc f() {\n\n}",
		"\nfunc f() // in assembly\ntype T struct{ n int }":       "\nfunc f() // in assembly\ntype T struct{ n int }",
		"\nconst s = `\nfunc f() { g() }` // no line end":         "\nconst s = `\nfunc f() { g() }` // no line end",
	} {
		if got := string(withoutBodies([]byte(source))); got != want {
			t.Errorf("%q became %q, want %q", source, got, want)
		}
	}
}
