// Two caches have one type. Only the one that is given plain data is ever saved.
//
// Verdict: fine
package twocaches

import (
	"bytes"

	"cases/layered/twocaches/cache"
	"cases/layered/twocaches/exchange"
	"cases/out"
)

func Run() (bool, error) {
	rates, watchers := cache.New(), cache.New()
	service := exchange.NewService(rates, watchers)
	service.Watch("EUR")
	service.Update("EUR", 4711)

	var file bytes.Buffer
	err := rates.Save(&file)
	return out.Has(file.Bytes(), "EUR", "4711"), err
}
