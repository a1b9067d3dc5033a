package store

import (
	"encoding/json"

	"cases/evidence/setbyconstructor/config"
)

func Save(c *config.Config) ([]byte, error) { return json.MarshalIndent(c, "", " ") }
