module constructs

go 1.26

require (
	github.com/goccy/go-yaml v1.18.0
	github.com/hashicorp/go-hclog v1.6.3
	github.com/sirupsen/logrus v1.9.3
	gopkg.in/yaml.v2 v2.4.0
)

replace (
	github.com/goccy/go-yaml => ./standins/goccy
	github.com/hashicorp/go-hclog => ./standins/hclog
	github.com/sirupsen/logrus => ./standins/logrus
	gopkg.in/yaml.v2 => ./standins/yaml
)
