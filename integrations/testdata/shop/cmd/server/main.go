// Server is the only package that sees both a value and its encoder.
package main

import (
	"os"

	"example.com/shop/bus"
	"example.com/shop/cache"
	"example.com/shop/journal"
	"example.com/shop/orders"
	"example.com/shop/pricing"
)

func main() {
	quotes := pricing.NewQuotes(&cache.Remote{Out: os.Stdout}) // finds: fails on pricing.Quote.Reprice
	quotes.Keep(pricing.Quote{})
	rates := pricing.NewRates(cache.Memory{})
	rates.Keep(pricing.Rate{})

	events := bus.New()
	events.Subscribe(journal.Record) // finds: fails on orders.Placed.Cancel
	orders.NewService(events).Place(1)
}
