package app

import (
	"trip/layers/load"
	"trip/layers/model"
	"trip/layers/save"
)

func SellOut() {
	data, _ := save.Offer(model.Offer{Stock: 0})
	load.Offer(data) // want `fails on model.Offer.Price .* written in save.Offer and read in load.Offer` `loses model.Offer.Stock`
}
