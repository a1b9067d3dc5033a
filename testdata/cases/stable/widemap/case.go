// A function returns a map of fifty-one sections. Only the last holds a channel.
//
// Verdict: fails
// Path: ...Done
package widemap

import (
	"encoding/json"

	"cases/out"
)

type Job struct{ Done chan int }

func status(limit int) map[string]any {
	return map[string]any{
		"alerts":   map[string]any{"limit": &limit},
		"audit":    map[string]any{"limit": &limit},
		"backups":  map[string]any{"limit": &limit},
		"billing":  map[string]any{"limit": &limit},
		"cache":    map[string]any{"limit": &limit},
		"calendar": map[string]any{"limit": &limit},
		"chat":     map[string]any{"limit": &limit},
		"comments": map[string]any{"limit": &limit},
		"contacts": map[string]any{"limit": &limit},
		"coupons":  map[string]any{"limit": &limit},
		"devices":  map[string]any{"limit": &limit},
		"digests":  map[string]any{"limit": &limit},
		"drafts":   map[string]any{"limit": &limit},
		"exports":  map[string]any{"limit": &limit},
		"feeds":    map[string]any{"limit": &limit},
		"files":    map[string]any{"limit": &limit},
		"forums":   map[string]any{"limit": &limit},
		"groups":   map[string]any{"limit": &limit},
		"imports":  map[string]any{"limit": &limit},
		"invites":  map[string]any{"limit": &limit},
		"invoices": map[string]any{"limit": &limit},
		"labels":   map[string]any{"limit": &limit},
		"logins":   map[string]any{"limit": &limit},
		"mail":     map[string]any{"limit": &limit},
		"maps":     map[string]any{"limit": &limit},
		"media":    map[string]any{"limit": &limit},
		"notes":    map[string]any{"limit": &limit},
		"orders":   map[string]any{"limit": &limit},
		"pages":    map[string]any{"limit": &limit},
		"payments": map[string]any{"limit": &limit},
		"photos":   map[string]any{"limit": &limit},
		"polls":    map[string]any{"limit": &limit},
		"prices":   map[string]any{"limit": &limit},
		"quotas":   map[string]any{"limit": &limit},
		"refunds":  map[string]any{"limit": &limit},
		"reports":  map[string]any{"limit": &limit},
		"ratings":  map[string]any{"limit": &limit},
		"roles":    map[string]any{"limit": &limit},
		"search":   map[string]any{"limit": &limit},
		"seats":    map[string]any{"limit": &limit},
		"shares":   map[string]any{"limit": &limit},
		"shipping": map[string]any{"limit": &limit},
		"stock":    map[string]any{"limit": &limit},
		"surveys":  map[string]any{"limit": &limit},
		"tags":     map[string]any{"limit": &limit},
		"tasks":    map[string]any{"limit": &limit},
		"teams":    map[string]any{"limit": &limit},
		"themes":   map[string]any{"limit": &limit},
		"tickets":  map[string]any{"limit": &limit},
		"users":    map[string]any{"limit": &limit},
		"workers":  map[string]any{"current": Job{make(chan int)}},
	}
}

func Run() (bool, error) {
	b, err := json.Marshal(status(4711))
	return out.Has(b, "4711"), err
}
