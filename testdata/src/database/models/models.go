// Package models lies in a module whose name is the first word of some standard packages.
package models

import "encoding/json"

type Job struct{ Done chan int }

type Store interface{ Put(v any) }

type disk struct{}

func (disk) Put(v any) { json.Marshal(v) }

type Service struct{ store Store }

func New() *Service { return &Service{store: disk{}} }

func (s *Service) Run() { s.store.Put(Job{}) } // want `fails on Job.Done`
