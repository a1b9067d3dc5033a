package app

import (
	"encoding/json"

	"trip/layers/load"
	"trip/layers/model"
	"trip/layers/save"
)

func SellOut() {
	data, _ := save.Offer(model.Offer{Stock: 0})
	load.Offer(data) // want `fails on model.Offer.Price .* written in save.Offer and read in load.Offer` `loses model.Offer.Stock`
}

func Unchecked() *model.Settings { return &model.Settings{SkipCheck: true} }

func Reload(s *model.Settings) (skips, isApproved bool) {
	data, _ := json.Marshal(s)
	var back model.Settings
	json.Unmarshal(data, &back)
	return back.SkipCheck, back.Approved // want `loses model.Settings.Approved`
}
