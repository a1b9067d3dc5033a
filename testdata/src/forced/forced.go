// Package forced passes by value a type whose marshaler, on the pointer, differs only where a list in it is set.
package forced

import (
	"encoding/json"

	"forced/api"
)

func unset(clip *api.Clip) ([]byte, error) { return json.Marshal(*clip) }

func set() ([]byte, error) { return json.Marshal(api.Reel{Always: []string{"title"}}) } // want `loses api.Reel`
