package model

import (
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

func tomlEncoders() Library {
	const (
		burntSushi  = "github.com/BurntSushi/toml"
		pelletierV1 = "github.com/pelletier/go-toml"
		pelletier   = "github.com/pelletier/go-toml/v2"
		naoina      = "github.com/naoina/toml"
	)
	usual := at(0, "Marshal", "Encoder.Encode")
	return Library{
		Modelled: []string{burntSushi, pelletierV1, pelletier, naoina},
		Rows: slices.Concat(
			rows(burntSushi, codec.TOML, usual...),
			rows(pelletierV1, codec.PelletierTOMLv1, usual...),
			rows(pelletier, codec.PelletierTOML, usual...),
			rows(naoina, codec.NaoinaTOML, append(usual, entry{"Config.Marshal", 0})...),
		),
		Switches: slices.Concat(
			silencers(pelletier, "Encoder.EnableMarshalerInterface"),
			silencers(pelletierV1, "Encoder.SetTagName", "Encoder.PromoteAnonymous"),
		),
	}
}
