package content

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"time"
)

type Claims map[string]any

func (c Claims) Get(key string) any { return c[key] }

func (c Claims) Int(key string) int {
	n, _ := c[key].(int)
	return n
}

func parse(data []byte) (claims Claims) {
	json.Unmarshal(data, &claims)
	return claims
}

func Check(data []byte) {
	claims := parse(data)
	claims.Int("age")                  // want `loses Claims\["age"\] .* expects int`
	_ = claims.Get("roles").([]string) // want `fails on Claims\["roles"\] .* makes \[\]any of a list`
	for _, event := range claims["events"].([]any) {
		_ = event.(map[string]any)["at"].(time.Time) // want `fails on Claims\["events"\]\[\]\["at"\]`
	}
	claims["retries"] = 3
	_ = claims["retries"].(int)
}

func Describe(data []byte) string {
	switch v := parse(data)["id"].(type) {
	case int:
		return "a number"
	default:
		return fmt.Sprint(v)
	}
}

func asInt(data []byte) any {
	var v any
	json.Unmarshal(data, &v)
	if f, ok := v.(float64); ok {
		return int(f)
	}
	return v
}

func Converted(data []byte) int { return asInt(data).(int) }

type Reply struct{ Text string }

func Prepared(r io.Reader) string {
	var target any = &Reply{}
	json.NewDecoder(r).Decode(&target)
	return target.(*Reply).Text
}

type Event struct {
	Kind    string
	Payload any
}

func Forward(data []byte) ([]byte, error) {
	var e Event
	json.Unmarshal(data, &e)
	return xml.Marshal(e) // want `fails on Event.Payload .* map\[string\]any`
}

func Exact(r io.Reader) (claims Claims) {
	decoder := json.NewDecoder(r)
	decoder.UseNumber()
	decoder.Decode(&claims)
	_ = claims["id"].(json.Number)
	_ = claims["age"].(float64) // want `makes encoding/json.Number of a number`
	return claims
}
