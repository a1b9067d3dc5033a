// Package setup encodes through what another package has set up.
package setup

import (
	"encoding/json"
	"strings"

	"services/config"
)

type Job struct{ Done chan int }

func Negotiated(accept string) {
	config.Encoder(accept)(Job{}) // want `fails on Job.Done`
}

type client struct{}

func (client) Post(v any) { json.Marshal(v) }

func Wired() {
	config.NewBans(client{}).Ban("ada", "spam") // want `loses config.ban.reason`
}

type Row interface{ Scan(targets ...any) }

type row struct{ column []byte }

func (r row) Scan(targets ...any) {
	for _, target := range targets {
		json.Unmarshal(r.column, target)
	}
}

type Limits struct{ Seats int }

type Tenants struct{ row Row }

func NewTenants() *Tenants { return &Tenants{row{}} }

func (t *Tenants) Load() {
	var limits Limits
	t.row.Scan(&limits)
	t.row.Scan(limits) // want `fails on .*Limits\) \(as a whole\)`
}

type Account struct{ Profile *Profile }

type Profile struct{ Owner *Account }

func Linked() {
	a := new(Account)
	a.Profile = &Profile{Owner: a}
	json.Marshal(a) // want `fails on Account.Profile.Owner`
}

func step(string) any { return Job{} }

func Parsed(text string) {
	var steps []any
	for word := range strings.FieldsSeq(text) {
		steps = append(steps, step(word))
	}
	json.Marshal(steps) // want `fails on \[\]any\[\].\(Job\).Done`
}
