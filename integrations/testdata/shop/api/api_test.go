package api

import (
	"io"

	"example.com/shop/model"
	"example.com/shop/reply"
)

func InTestFile(w io.Writer, job model.Job) error {
	return reply.JSON(w, job) // finds: fails on model.Job.Done
}
