package reader

import "encoding/json"

type Queue struct{ items []any }

func (q *Queue) Push(v any)     { q.items = append(q.items, v) }
func Parse(data []byte) (n int) { json.Unmarshal(data, &n); return n }
