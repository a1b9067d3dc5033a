package api

import (
	"io"

	"example.com/shop/reply"
)

type Ticket struct {
	ID     int
	Closed chan bool
}

func Local(w io.Writer, ticket Ticket) error {
	return reply.JSON(w, ticket) // finds: fails on Ticket.Closed
}
