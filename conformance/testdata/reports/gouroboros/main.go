// blinklabs-io/gouroboros#584: a result that is read from CBOR is answered as JSON.
//
// Fault: GenesisConfigResult
// Prints: unsupported type: map[interface {}]
// Gone: go1.27
package main

import (
	"encoding/json"
	"fmt"

	"github.com/fxamacker/cbor/v2"
)

type GenesisConfigResult struct {
	NetworkMagic int
	GenDelegs    any
}

type Client struct{ reply []byte }

func (c *Client) runQuery(result any) error { return cbor.Unmarshal(c.reply, result) }

func (c *Client) GetGenesisConfig() (*GenesisConfigResult, error) {
	var result []GenesisConfigResult
	if err := c.runQuery(&result); err != nil {
		return nil, err
	}
	return &result[0], nil
}

func respond(code int, body any) {
	data, err := json.Marshal(body)
	fmt.Println(code, string(data), err)
}

func main() {
	reply, _ := cbor.Marshal([]map[string]any{{"GenDelegs": map[[1]byte]int{{1}: 2}}})
	config, err := (&Client{reply}).GetGenesisConfig()
	if err != nil {
		panic(err)
	}
	respond(200, config)
}
