package strict

type Draft struct {
	Title  string
	author string //serialvet:ignore it is asked for again after loading
}

func NewDraft(author string) Draft { return Draft{author: author} }

func (d Draft) Author() string { return d.author }
