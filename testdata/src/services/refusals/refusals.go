// Package refusals turns values away before they are encoded.
package refusals

import (
	"crypto/tls"
	"encoding/json"
	"errors"
	"slices"

	"services/kit"
)

var ErrInvalid = errors.New("invalid")

type Profile struct {
	Name string
	TLS  *tls.Config
}

func (p *Profile) portable() error {
	if p.TLS != nil {
		return errors.New("not portable")
	}
	return nil
}

func named(name string) error {
	if name == "" {
		return ErrInvalid
	}
	return nil
}

func Export(p *Profile) {
	if p.portable() == nil {
		json.Marshal(p)
	}
}

func ExportNamed(p *Profile) {
	if named(p.Name) == nil {
		json.Marshal(p) // want `fails on Profile.TLS`
	}
}

type Outcome struct {
	Name string
	Err  error
}

func Check(name string) {
	json.Marshal(Outcome{name, named(name)}) // want `loses Outcome.Err`
}

func failed(o Outcome) bool { return o.Err != nil }

func Successes(name string) {
	json.Marshal(slices.DeleteFunc([]Outcome{{Name: "ada"}, {name, named(name)}}, failed))
}

func Others(name string) {
	all := []Outcome{{Name: "ada"}, {name, named(name)}}
	json.Marshal(slices.DeleteFunc(all, func(o Outcome) bool { return o.Name == "ada" })) // want `loses \[\]Outcome\[\].Err`
}

func Unlinked() {
	root := new(kit.Node)
	root.Add()
	root.Unlink()
	json.Marshal(root)
}

func Linked() {
	root := new(kit.Node)
	root.Add()
	json.Marshal(root) // want `fails on kit.Node.Children\[\].Parent`
}

func Problems() {
	json.Marshal(kit.Lint("")) // want `loses kit.Report.Problems`
}

func mustBeEmpty(config *tls.Config) {
	defer func() { recover() }()
	if config != nil {
		panic("set")
	}
}

func Recovered(config *tls.Config) {
	mustBeEmpty(config)
	json.Marshal(Profile{TLS: config}) // want `fails on Profile.TLS`
}

var ErrSecured = errors.New("secured")

func (p *Profile) plain() error {
	if p.TLS != nil {
		return ErrSecured
	}
	return nil
}

func ExportPlain(p *Profile) {
	if p.plain() == nil {
		json.Marshal(p)
	}
}

// Coded encodes well, so a variable that holds one is no loss.
type Coded struct{ Code int }

func (Coded) Error() string { return "coded" }

var ErrCoded error = Coded{7}

func coded(name string) error {
	if name == "" {
		return ErrCoded
	}
	return nil
}

func CheckCoded(name string) {
	json.Marshal(struct{ Err error }{coded(name)})
}
