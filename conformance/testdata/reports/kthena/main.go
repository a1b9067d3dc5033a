// volcano-sh/kthena#1309: an error is the body of a response.
//
// Fault: loses error
// Prints: 400 {}
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"testing/iotest"
)

type Context struct{ Body io.Reader }

func (c *Context) AbortWithStatusJSON(code int, body any) {
	data, _ := json.Marshal(body)
	fmt.Println(code, string(data))
}

func ParseModelRequest(c *Context) (map[string]any, error) {
	body, err := io.ReadAll(c.Body)
	if err != nil {
		c.AbortWithStatusJSON(400, err)
		return nil, err
	}
	var request map[string]any
	if err := json.Unmarshal(body, &request); err != nil {
		c.AbortWithStatusJSON(400, err)
		return nil, err
	}
	return request, nil
}

func main() {
	fmt.Println(ParseModelRequest(&Context{iotest.ErrReader(io.ErrUnexpectedEOF)}))
}
