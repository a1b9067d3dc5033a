// goinvest/iexcloud#35: a date has marshalers for JSON only, and the cache uses gob.
//
// Fault: Date
// Prints: no exported fields
package main

import (
	"encoding/gob"
	"encoding/json"
	"fmt"
	"io"
	"time"
)

type Date time.Time

func (d *Date) UnmarshalJSON(data []byte) error {
	t, err := time.Parse(`"2006-01-02"`, string(data))
	*d = Date(t)
	return err
}

type Dividend struct {
	Amount float64
	ExDate Date
}

func cache(v any) error {
	return gob.NewEncoder(io.Discard).Encode(v)
}

func main() {
	var dividends []Dividend
	if err := json.Unmarshal([]byte(`[{"ExDate":"2019-10-30"}]`), &dividends); err != nil {
		panic(err)
	}
	fmt.Println(cache(dividends))
}
