package strict

import (
	"encoding/json"
	"io"
)

type Draft struct {
	Title  string
	author string //serialvet:ignore it is asked for again after loading
}

func NewDraft(author string) Draft { return Draft{author: author} }

func (d Draft) Author() string { return d.author }

type Job struct {
	Name   string
	Draft  *Draft `json:"-"`
	Upload io.Reader
}

func NewJob(upload io.Reader) *Job { return &Job{Draft: &Draft{Title: "new"}, Upload: upload} }

func Requeue(j *Job) string {
	data, _ := json.Marshal(j)
	var back Job
	json.Unmarshal(data, &back) // want `fails on Job.Upload`
	return back.Draft.Title     // want `fails on Job.Draft`
}
