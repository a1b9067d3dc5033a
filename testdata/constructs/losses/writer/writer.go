package writer

import (
	"encoding/gob"
	"encoding/json"
	"encoding/xml"
)

var _ gob.GobEncoder

type Queue struct {
	items []any
	last  any
}

func New() *Queue                   { return &Queue{} }
func (q *Queue) Push(v any)         { q.items = append(q.items, v) }
func (q *Queue) PushAll(all ...any) { q.items = append(q.items, all...) }
func (q *Queue) Keep(v any)         { q.last = v }
func (q *Queue) Flush()             { json.Marshal(q.last); xml.Marshal(1) }
