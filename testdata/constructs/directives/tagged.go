package directives

import "encoding/json"

type Declared struct {
	Name string `json:"name"`
	//serialvet:ignore it is never sent
	Stop func() `json:"stop"`
}

func SendGenerated() { json.Marshal(Stub{}) } // reported
