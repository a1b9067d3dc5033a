// open-telemetry/opentelemetry-collector-contrib#34628: an exporter's settings have a func, and go through a map to YAML.
//
// Fault: GetClientOptions
// Prints: cannot marshal type
// Missed: the settings are not followed through mapstructure's copy into a map
package main

import (
	"fmt"

	"github.com/go-viper/mapstructure/v2"
	"go.yaml.in/yaml/v3"
)

type ClientConfig struct {
	Endpoint         string `mapstructure:"endpoint"`
	GetClientOptions func() []string
}

type Factory interface{ CreateDefaultConfig() any }

type googleCloud struct{}

func (googleCloud) CreateDefaultConfig() any { return &ClientConfig{Endpoint: "monitoring"} }

func effectiveConfig(factories map[string]Factory) ([]byte, error) {
	exporters := map[string]any{}
	for name, factory := range factories {
		var settings map[string]any
		if err := mapstructure.Decode(factory.CreateDefaultConfig(), &settings); err != nil {
			return nil, err
		}
		exporters[name] = settings
	}
	return yaml.Marshal(exporters)
}

func main() {
	fmt.Println(effectiveConfig(map[string]Factory{"googlecloud": googleCloud{}}))
}
