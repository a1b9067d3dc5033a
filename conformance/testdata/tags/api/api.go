// Package api has types whose tags are for JSON.
package api

// A Remote is also kept in a configuration.
type Remote struct {
	APIKey int `json:"api_key"`
}

// A Quota is also read from one.
type Quota struct {
	MaxDisk int `json:"max_disk"`
}
