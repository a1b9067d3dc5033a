// Package pricing is given its caches, and imports none.
package pricing

type Cache interface{ Set(key string, v any) }

type Quote struct{ Reprice func() int }

type Quotes struct{ cache Cache }

func NewQuotes(cache Cache) *Quotes { return &Quotes{cache: cache} }

func (q *Quotes) Keep(quote Quote) { q.cache.Set("quote", quote) }

type Rate struct{ Refresh func() }

type Rates struct{ cache Cache }

func NewRates(cache Cache) *Rates { return &Rates{cache: cache} }

func (r *Rates) Keep(rate Rate) { r.cache.Set("rate", rate) }
