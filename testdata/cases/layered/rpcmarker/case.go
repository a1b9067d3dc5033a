// Parameters travel as a marker interface through a chain of middleware, at whose end they are encoded.
//
// Verdict: fails
// Path: ...Notify
package rpcmarker

import (
	"bytes"
	"context"

	"cases/layered/rpcmarker/files"
	"cases/layered/rpcmarker/rpc"
	"cases/out"
)

func Run() (bool, error) {
	var line bytes.Buffer
	var calls int
	conn := rpc.NewConn(&line)
	conn.Use(rpc.Count(&calls))

	err := files.NewClient(conn).Watch(context.Background(), &files.WatchParams{Dir: "inbox", Notify: make(chan string)})
	return out.Has(line.Bytes(), "inbox"), err
}
