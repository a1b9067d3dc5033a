package load

import (
	"encoding/json"

	"trip/layers/model"
)

func Offer(data []byte) (model.Offer, error) {
	o := model.Offer{Stock: 10}
	err := json.Unmarshal(data, &o)
	return o, err
}
