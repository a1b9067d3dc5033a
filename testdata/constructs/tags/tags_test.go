package tags

import "encoding/json"

func checkEncodings(data []byte) {
	json.Marshal(Tested{}) // reported
	json.Marshal(Invoice{})
	json.Marshal(Box[chan int]{})
	json.Unmarshal(data, new(Named)) // reported
}
