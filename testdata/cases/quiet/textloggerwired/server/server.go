package server

import (
	"net/http"

	"cases/quiet/textloggerwired/journal"
)

func Handle(r *http.Request, log journal.Logger) { log.Note("serving", "request", r) }
