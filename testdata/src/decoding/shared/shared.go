package shared

import "io"

type Result struct {
	Name string `json:"name"`
	Err  error  `json:"error"`
}

type Folder struct {
	Files []io.Reader `json:"files"`
}

type Request struct{ method string }

type Attempt struct{ Cause error }

func (a *Attempt) Fail(cause error) { a.Cause = cause }
