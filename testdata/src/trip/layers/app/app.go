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

type badge struct {
	Key model.Key `json:",omitempty"`
}

type visitor struct{ Badge badge }

func Resync(k model.Key) (p model.Prefs, t model.Token, v visitor) {
	prefs, token := model.Signed(k)
	data, _ := json.Marshal([]any{prefs, token, visitor{badge{Key: k}}})
	json.Unmarshal(data, &p) // want `^json.Unmarshal fails on model.Prefs.Seal.Key [^;]*; it is written[^;]*; give`
	json.Unmarshal(data, &t) // want `fails on model.Token.Key`
	json.Unmarshal(data, &v) // want `fails on visitor.Badge.Key`
	return p, t, v
}
