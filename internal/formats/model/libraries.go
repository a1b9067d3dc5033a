package model

import (
	"slices"
	"strings"
)

// A source builds a library on demand, since a package uses few libraries and most use none.
type source struct {
	build func() Library
	// roots holds the import paths at or below which all of the library's packages lie.
	roots []string
}

var encoders = []source{
	{standardEncoders, []string{"encoding/asn1", "encoding/binary", "encoding/gob", "encoding/json", "encoding/xml"}},
	{yamlEncoders, []string{"go.yaml.in/yaml", "gopkg.in/yaml.v2", "gopkg.in/yaml.v3", "sigs.k8s.io/yaml",
		"github.com/ghodss/yaml", "github.com/goccy/go-yaml"}},
	{jsonDropIns, []string{"github.com/json-iterator/go", "github.com/goccy/go-json", "github.com/bytedance/sonic", "github.com/segmentio/encoding/json"}},
	{tomlEncoders, []string{"github.com/BurntSushi/toml", "github.com/pelletier/go-toml", "github.com/naoina/toml"}},
	{bsonEncoders, []string{bsonV1, bsonV2}},
	{msgpackEncoders, []string{"github.com/vmihailenco/msgpack"}},
	{ugorjiEncoders, []string{"github.com/ugorji/go/codec", "github.com/hashicorp/go-msgpack"}},
	{cborEncoder, []string{"github.com/fxamacker/cbor"}},
	{otherDecoders, []string{"github.com/json-iterator/go", "github.com/goccy/go-json", "github.com/bytedance/sonic", "github.com/BurntSushi/toml",
		"github.com/pelletier/go-toml", "github.com/fxamacker/cbor", "github.com/vmihailenco/msgpack"}},
	{configDecoders, []string{"github.com/spf13/viper", "github.com/knadh/koanf", "github.com/mitchellh/mapstructure", "github.com/go-viper/mapstructure"}},
}

var frameworks = []source{
	{jsonExperiment, []string{"github.com/go-json-experiment/json"}},
	{gin, []string{"github.com/gin-gonic/gin"}},
	{echo, []string{"github.com/labstack/echo"}},
	{fiber, []string{"github.com/gofiber/fiber"}},
	{chi, []string{"github.com/go-chi/render"}},
	{restful, []string{"github.com/emicklei/go-restful"}},
	{huma, []string{"github.com/danielgtaylor/huma"}},
	{lambda, []string{"github.com/aws/aws-lambda-go"}},
	{kitServer, []string{"github.com/go-kit/kit"}},
	{mcp, []string{"github.com/modelcontextprotocol/go-sdk", "github.com/mark3labs/mcp-go"}},
	{hertz, []string{"github.com/cloudwego/hertz"}},
	{resty, []string{"github.com/go-resty/resty", "resty.dev/v3"}},
	{jwx, []string{"github.com/lestrrat-go/jwx"}},
	{nats, []string{"github.com/nats-io/nats.go"}},
	{watermill, []string{"github.com/ThreeDotsLabs/watermill"}},
	{cloudEvents, []string{"github.com/cloudevents/sdk-go"}},
	{redisCache, []string{"github.com/go-redis/cache"}},
	{searchClients, []string{"github.com/elastic/go-elasticsearch", "github.com/opensearch-project/opensearch-go", "github.com/meilisearch/meilisearch-go"}},
	{sentry, []string{"github.com/getsentry/sentry-go"}},
	{segmentAnalytics, []string{"github.com/segmentio/analytics-go"}},
	{sessions, []string{"github.com/gorilla/sessions", "github.com/gorilla/securecookie", "github.com/alexedwards/scs"}},
	{jose, []string{"github.com/go-jose/go-jose"}},
	{netRPC, []string{"net/rpc"}},
	{gorillaRPC, []string{"github.com/gorilla/rpc"}},
	{goPlugin, []string{"github.com/hashicorp/go-plugin"}},
	{temporal, []string{"go.temporal.io/sdk"}},
	{mongo, []string{"go.mongodb.org/mongo-driver"}},
	{databaseSQL, []string{"database/sql"}},
	{sqlx, []string{"github.com/jmoiron/sqlx"}},
	{pgx, []string{"github.com/jackc/pgx"}},
	{gorm, []string{"gorm.io/gorm"}},
	{bun, []string{"github.com/uptrace/bun"}},
	{dynamoDB, []string{"github.com/aws/aws-sdk-go-v2/feature/dynamodb/attributevalue"}},
	{slog, []string{"log/slog"}},
	{zap, []string{"go.uber.org/zap"}},
	{zerolog, []string{"github.com/rs/zerolog"}},
	{logrus, []string{"github.com/sirupsen/logrus"}},
	{logr, []string{"github.com/go-logr"}},
	{klog, []string{"k8s.io/klog"}},
	{hclog, []string{"github.com/hashicorp/go-hclog"}},
	{kitLog, []string{"github.com/go-kit/log"}},
	{charmLog, []string{"github.com/charmbracelet/log"}},
	{apexLog, []string{"github.com/apex/log"}},
	{htmlTemplate, []string{"html/template"}},
	{expvar, []string{"expvar"}},
	{documents, []string{"google.golang.org/protobuf/types/known/structpb", "k8s.io/apimachinery/pkg/runtime"}},
	{redis, []string{"github.com/go-redis/redis", "github.com/redis/go-redis"}},
}

// Libraries returns all the built-in sinks.
func Libraries() []Library { return append(Encoders(), Frameworks()...) }

// Encoders returns the entry points of the encoders and decoders themselves.
func Encoders() []Library { return buildAll(encoders) }

// Frameworks returns the sinks that reach an encoder through an interface, a setting or reflection.
func Frameworks() []Library { return buildAll(frameworks) }

func buildAll(sources []source) []Library {
	libraries := make([]Library, len(sources))
	for i, s := range sources {
		libraries[i] = s.build()
	}
	return libraries
}

func (s *source) covers(path string) bool {
	return slices.ContainsFunc(s.roots, func(root string) bool { return within(path, root) })
}

// within reports whether an import path is at or below root.
func within(path, root string) bool {
	rest, ok := strings.CutPrefix(path, root)
	return ok && (rest == "" || rest[0] == '/')
}

// Describes reports whether a package belongs to a library that has sinks.
func Describes(path string) bool {
	covers := func(s source) bool { return s.covers(path) }
	return slices.ContainsFunc(encoders, covers) || slices.ContainsFunc(frameworks, covers)
}

// IsKnown reports whether a package at or below the import path has sinks.
func IsKnown(root string) bool {
	for _, s := range slices.Concat(encoders, frameworks) {
		related := s.covers(root) || slices.ContainsFunc(s.roots, func(own string) bool { return within(own, root) })
		if related && slices.ContainsFunc(s.build().Rows, func(row Row) bool { return within(row.Package, root) }) {
			return true
		}
	}
	return false
}
