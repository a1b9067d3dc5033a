// Two buses have one type. Only the outward one has a subscriber that encodes, and it carries plain data.
//
// Verdict: fine
package twobuses

import (
	"bytes"

	"cases/layered/twobuses/bus"
	"cases/layered/twobuses/relay"
	"cases/layered/twobuses/stock"
	"cases/out"
)

func Run() (bool, error) {
	var feed bytes.Buffer
	local, outward := bus.New(), bus.New()
	local.Subscribe(stock.Approve)
	outward.Subscribe(relay.JSON(&feed))

	err := stock.NewService(local, outward).Reserve("kettle")
	return out.Has(feed.Bytes(), "kettle"), err
}
