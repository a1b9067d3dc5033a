package chat

import "cases/layered/twosyncmaps/hub"

type Client struct{ Outbox chan string }

type Stats struct {
	Room     string
	Messages int
}

type Room struct{ hub *hub.Hub }

func NewRoom(h *hub.Hub) *Room { return &Room{hub: h} }

func (r *Room) Join(name string) {
	r.hub.Attach(name, &Client{Outbox: make(chan string, 16)}, &Stats{Room: "lobby"})
}
