package summary

import "github.com/serialvet/serialvet/internal/wire"

// A document is some summaries or records as a fact holds them. Shared parts stand once, in tables.
type document struct {
	typeRows, symRows, valueRows table
	summaryRows                  table // the first is the one that the fact is about
	recordRows                   table
}

func (d *document) tables() []*table {
	return []*table{&d.typeRows, &d.symRows, &d.valueRows, &d.summaryRows, &d.recordRows}
}

func (d *document) text() string {
	var w wire.Writer
	for _, rows := range d.tables() {
		wire.WriteList(&w, *rows, (*wire.Writer).Text)
	}
	return w.String()
}

func readDocument(text string) (d document) {
	r := wire.Reader(text)
	for _, rows := range d.tables() {
		*rows = wire.ReadList(&r, (*wire.Reader).Text)
	}
	return d
}

// A table has a text for each row, since a reader mostly needs few of them. They count from 1, and 0 stands for nil.
type table []string

// add returns the number of a new row. write may add others before it.
func (t *table) add(write func(*wire.Writer)) int {
	var w wire.Writer
	write(&w)
	*t = append(*t, w.String())
	return len(*t)
}

func (t table) at(n int) *wire.Reader { return new(wire.Reader(t[n-1])) }
