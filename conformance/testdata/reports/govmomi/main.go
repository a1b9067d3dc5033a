// vmware/govmomi#1042: a listing holds objects, whose client has a hook.
//
// Fault: KeepAlive
// Prints: unsupported type: func
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
)

type Client struct {
	URL       string
	KeepAlive func(context.Context, *Client) error
}

type Reference interface{ Reference() string }

type Folder struct {
	Name   string
	Client *Client
}

func (f Folder) Reference() string { return f.Name }

type Element struct {
	Path   string
	Object Reference
}

type OutputWriter interface{ Write(io.Writer) error }

type listResult struct{ Elements []Element }

func (l listResult) Write(w io.Writer) error {
	_, err := fmt.Fprintln(w, len(l.Elements))
	return err
}

type OutputFlag struct{ JSON bool }

func (f *OutputFlag) WriteResult(result OutputWriter) error {
	if f.JSON {
		return json.NewEncoder(os.Stdout).Encode(result)
	}
	return result.Write(os.Stdout)
}

func list(c *Client, path string) []Element {
	return []Element{{Path: path, Object: Folder{"host", c}}}
}

func main() {
	var result listResult
	result.Elements = append(result.Elements, list(&Client{URL: "vcenter"}, "/host")...)
	fmt.Println((&OutputFlag{JSON: true}).WriteResult(result))
}
