package save

import (
	"encoding/json"

	"trip/layers/model"
)

func Offer(o model.Offer) ([]byte, error) { return json.Marshal(o) }
