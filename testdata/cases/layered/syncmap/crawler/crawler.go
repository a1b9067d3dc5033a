package crawler

import "cases/layered/syncmap/board"

type Crawl struct {
	Site  string
	Pages int
	Quit  chan struct{}
}

type Crawler struct{ state *board.Board }

func New(state *board.Board) *Crawler { return &Crawler{state: state} }

func (c *Crawler) Start(site string) {
	c.state.Post("crawl/"+site, &Crawl{Site: site, Quit: make(chan struct{})})
}
