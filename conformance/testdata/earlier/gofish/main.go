// stmcginnis/gofish#225: an entity keeps the client that fetched it.
//
// Fault: Client
// Prints: unsupported type: func
package main

import (
	"encoding/json"
	"fmt"
	"net/http"
)

type Client interface {
	Get(path string) []byte
}

type APIClient struct {
	HTTPClient *http.Client
}

func (c *APIClient) Get(string) []byte {
	return []byte(`{"Name":"rack"}`)
}

type Entity struct {
	Name   string
	Client Client
}

func (e *Entity) SetClient(c Client) {
	e.Client = c
}

type Chassis struct {
	Entity
}

func GetChassis(c Client, path string) (*Chassis, error) {
	var chassis Chassis
	if err := json.Unmarshal(c.Get(path), &chassis); err != nil {
		return nil, err
	}
	chassis.SetClient(c)
	return &chassis, nil
}

type Service struct {
	Entity
}

func (s *Service) Chassis() ([]*Chassis, error) {
	chassis, err := GetChassis(s.Client, "/1")
	return []*Chassis{chassis}, err
}

func Connect() *Service {
	s := &Service{}
	s.SetClient(&APIClient{&http.Client{Transport: &http.Transport{Proxy: http.ProxyFromEnvironment}}})
	return s
}

func main() {
	all, err := Connect().Chassis()
	if err != nil {
		panic(err)
	}
	for _, chassis := range all {
		_, err := json.Marshal(chassis)
		fmt.Println(err)
	}
}
