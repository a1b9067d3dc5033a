package deflate

import (
	"strings"
	"testing"
)

func TestOneCodecServesTextsOfAnySize(t *testing.T) {
	texts := []string{strings.Repeat("example.com/shop/orders.Order\n", 10_000), "", "\x00\xff"}
	var codec Codec
	var compressed []string
	for _, text := range texts {
		compressed = append(compressed, codec.Compress(text))
	}
	for i, text := range texts {
		if got := codec.Expand(compressed[i]); got != text {
			t.Errorf("text %d came back with %d bytes of %d", i, len(got), len(text))
		}
	}
	if len(compressed[0]) > len(texts[0])/10 {
		t.Errorf("a text that repeats itself kept %d bytes of %d", len(compressed[0]), len(texts[0]))
	}
}
