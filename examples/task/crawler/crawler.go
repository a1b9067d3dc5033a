// Package crawler stands for a dependency. Its types were never meant to leave the process.
package crawler

import "sync"

// A Session is a crawl in progress.
type Session struct {
	Agent  string
	Policy Policy
}

// A Policy says how hard a session may press a site.
type Policy struct {
	Retries int
	Budget  *Budget
}

// A Budget counts the requests that are left.
type Budget struct {
	sync.Mutex
	Left int
}

// NewSession returns a session that may make so many requests.
func NewSession(agent string, requests int) *Session {
	return &Session{Agent: agent, Policy: Policy{Retries: 3, Budget: &Budget{Left: requests}}}
}
