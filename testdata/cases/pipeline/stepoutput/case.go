// A pipeline saves a step's output for the next step; the output is a database client.
//
// Verdict: fails
// Path: Client.TLS
package stepoutput

import (
	"crypto/tls"

	"cases/pipeline/stepoutput/marshal"
)

type Client struct {
	URI string
	TLS *tls.Config
}

func connect() *Client { return &Client{URI: "db://ada", TLS: &tls.Config{}} }

func Run() (bool, error) { return true, marshal.Save(connect(), "client") }
