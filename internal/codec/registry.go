package codec

import "slices"

// The codecs that other packages name.
const (
	JSON ID = "json"
	Gob  ID = "gob"
)

// All returns every codec, the common ones first.
func All() []*Codec {
	return []*Codec{
		&jsonCodec, &gobCodec, &xmlCodec, &binaryCodec, &jsonV2Codec,
	}
}

// Lookup returns the codec of that ID, or nil.
func Lookup(id ID) *Codec {
	all := All()
	if i := slices.IndexFunc(all, func(c *Codec) bool { return c.ID == id }); i >= 0 {
		return all[i]
	}
	return nil
}
