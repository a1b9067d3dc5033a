package sink

import (
	"slices"

	"github.com/serialvet/serialvet/internal/codec"
)

func tomlEncoders() Library {
	const (
		burntSushi = "github.com/BurntSushi/toml"
		pelletier  = "github.com/pelletier/go-toml/v2"
	)
	return Library{
		Modelled: []string{burntSushi, pelletier},
		Rows: slices.Concat(
			rows(burntSushi, codec.TOML, entry{"Marshal", 0}, entry{"Encoder.Encode", 0}),
			rows(pelletier, codec.PelletierTOML, entry{"Marshal", 0}, entry{"Encoder.Encode", 0}),
		),
		Switches: silencers(pelletier, "Encoder.EnableMarshalerInterface"),
	}
}
