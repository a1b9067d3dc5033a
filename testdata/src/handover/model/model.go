package model

type Job struct {
	Name string `json:"name"`
	Done chan bool
}

type Config struct {
	Name   string `json:"name"`
	OnStop func()
}
