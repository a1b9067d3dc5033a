// Package redeem reads what package voucher writes.
package redeem

import (
	"encoding/json"

	"example.com/shop/voucher"
)

func Redeem(data []byte, sku string) bool {
	var v voucher.Voucher
	if json.Unmarshal(data, &v) != nil { // finds: fails on voucher.Voucher.Worth
		return false
	}
	if v.Uses() > 1 { // finds: fails on voucher.Voucher.Extras["uses"]
		return false
	}
	return v.Applies(sku) // finds: fails on voucher.Voucher.applies
}

func Announce(publish func(any), c voucher.Campaign) {
	publish(c) // finds: fails on voucher.Campaign.Stop
}
