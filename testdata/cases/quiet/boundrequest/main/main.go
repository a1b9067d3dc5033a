package main

import "net/http"
import "cases/quiet/boundrequest/m"

func h(w http.ResponseWriter, q *http.Request) {
	var in []m.R
	if m.Bind(q, &in) != nil {
		return
	}
	for i := range in {
		in[i].N++
	}
	m.Reply(w, map[string]any{"items": in})
}
func main() { http.HandleFunc("/", h) }
