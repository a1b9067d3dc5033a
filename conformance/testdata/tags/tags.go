// Package tags fills structs whose keys stand in the tags of other libraries. Each function reports whether its value arrives.
package tags

import (
	"encoding/json"
	"strings"

	"github.com/go-viper/mapstructure/v2"
	"github.com/knadh/koanf/v2"
	"github.com/spf13/viper"
	"go.mongodb.org/mongo-driver/v2/bson"
	"go.yaml.in/yaml/v3"
	sigs "sigs.k8s.io/yaml"

	"github.com/serialvet/serialvet/conformance/testdata/tags/api"
)

// Cases has the functions by their names.
var Cases = map[string]func() bool{
	"viperByYAMLTag": viperByYAMLTag, "viperByOwnTag": viperByOwnTag, "viperByName": viperByName, "viperWithHook": viperWithHook,
	"viperInline": viperInline, "koanfByYAMLTag": koanfByYAMLTag, "mapByJSONTag": mapByJSONTag, "yamlByJSONTag": yamlByJSONTag,
	"yamlByName": yamlByName, "sigsByYAMLTag": sigsByYAMLTag, "sigsByJSONTag": sigsByJSONTag, "bsonQueried": bsonQueried,
	"yamlOption": yamlOption, "mapOfDecodedJSON": mapOfDecodedJSON, "yamlRest": yamlRest,
	"sigsOnlyChecks": sigsOnlyChecks, "sigsIntoLiteral": sigsIntoLiteral,
	"mapByName": mapByName, "mapOfJSONText": mapOfJSONText, "apiTypeByName": apiTypeByName, "apiTypeByJSONTag": apiTypeByJSONTag,
}

func configured(text string) *viper.Viper {
	v := viper.New()
	v.SetConfigType("yaml")
	if err := v.ReadConfig(strings.NewReader(text)); err != nil {
		panic(err)
	}
	return v
}

func viperByYAMLTag() bool {
	var c struct {
		Pool struct {
			MaxIdle int `yaml:"max_idle"`
		}
	}
	return configured("pool:\n  max_idle: 3").Unmarshal(&c) == nil && c.Pool.MaxIdle == 3
}

func viperByOwnTag() bool {
	var c struct {
		MaxOpen int `yaml:"max_open" mapstructure:"max_open"`
	}
	return configured("max_open: 3").Unmarshal(&c) == nil && c.MaxOpen == 3
}

func viperByName() bool {
	var c struct {
		MaxAge int `json:"max_age"`
	}
	return configured("maxAge: 3").Unmarshal(&c) == nil && c.MaxAge == 3
}

func viperWithHook() bool {
	var c struct {
		MaxWait int `yaml:"max_wait"`
	}
	err := configured("max_wait: 3").Unmarshal(&c, viper.DecodeHook(mapstructure.StringToTimeDurationHookFunc()))
	return err == nil && c.MaxWait == 3
}

// Base is inlined for YAML alone.
type Base struct{ Port int }

func viperInline() bool {
	var c struct {
		Base `yaml:",inline"`
	}
	return configured("port: 3").Unmarshal(&c) == nil && c.Port == 3
}

func koanfByYAMLTag() bool {
	var c struct {
		MaxRows int `yaml:"max_rows"`
	}
	k := koanf.New(".")
	return k.Set("max_rows", 3) == nil && k.Unmarshal("", &c) == nil && c.MaxRows == 3
}

func mapByJSONTag() bool {
	var c struct {
		UserID int `json:"user_id"`
	}
	return mapstructure.Decode(map[string]any{"user_id": 3}, &c) == nil && c.UserID == 3
}

// The tag is there for JSON, and mapstructure only copies the result.
func mapOfDecodedJSON() bool {
	type Event struct {
		CreatedAt int `json:"created_at"`
	}
	var event, copied Event
	return json.Unmarshal([]byte(`{"created_at": 3}`), &event) == nil && mapstructure.Decode(event, &copied) == nil && copied.CreatedAt == 3
}

func yamlByJSONTag() bool {
	var c struct {
		MaxSize int `json:"maxSize"`
	}
	return yaml.Unmarshal([]byte("maxSize: 3"), &c) == nil && c.MaxSize == 3
}

func yamlByName() bool {
	var c struct {
		MinSize int `json:"min_size"`
	}
	return yaml.Unmarshal([]byte("minsize: 3"), &c) == nil && c.MinSize == 3
}

func sigsByYAMLTag() bool {
	var c struct {
		MaxPods int `yaml:"max_pods"`
	}
	return sigs.Unmarshal([]byte("max_pods: 3"), &c) == nil && c.MaxPods == 3
}

func sigsByJSONTag() bool {
	var c struct {
		MaxJobs int `json:"max_jobs"`
	}
	return sigs.Unmarshal([]byte("max_jobs: 3"), &c) == nil && c.MaxJobs == 3
}

func bsonQueried() bool {
	data, err := bson.Marshal(struct {
		OrderID int `json:"order_id"`
	}{3})
	return err == nil && !bson.Raw(data).Lookup("order_id").IsZero()
}

func yamlOption() (arrives bool) {
	defer func() { _ = recover() }()
	var c struct {
		Size int `yaml:"size,string"`
	}
	return yaml.Unmarshal([]byte("size: 3"), &c) == nil && c.Size == 3
}

func yamlRest() bool {
	var c struct {
		Rest map[string]int `yaml:"-,inline"`
	}
	return yaml.Unmarshal([]byte("other: 3"), &c) == nil && c.Rest["other"] == 3
}

// The program has written the file itself, by the names of the fields, and spells the tag's key only for another purpose.
func apiTypeByName() bool {
	var c api.Remote
	k := koanf.New(".")
	return k.Set("api_key", 1) == nil && k.Set("remote", api.Remote{APIKey: 3}) == nil && k.Unmarshal("remote", &c) == nil && c.APIKey == 3
}

func apiTypeByJSONTag() bool {
	var c api.Quota
	return configured("max_disk: 3").Unmarshal(&c) == nil && c.MaxDisk == 3
}

// The map has the names of the fields, as one that is made from the struct does.
func mapByName() bool {
	var c struct {
		JobID int `json:"job_id"`
	}
	return mapstructure.Decode(struct{ JobID int }{3}, &c) == nil && c.JobID == 3
}

func mapOfJSONText() bool {
	var c struct {
		TeamID int `json:"team_id"`
	}
	var loose map[string]any
	return json.Unmarshal([]byte(`{"team_id": 3}`), &loose) == nil && mapstructure.Decode(loose, &c) == nil && c.TeamID == 3
}

func sigsOnlyChecks() bool {
	return sigs.Unmarshal([]byte("a: ["), map[string]any{}) != nil
}

func sigsIntoLiteral() bool {
	size := 0
	return sigs.Unmarshal([]byte("size: 3"), map[string]*int{"size": &size}) == nil && size == 3
}
