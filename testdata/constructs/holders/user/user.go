// Package user wires what package holders offers.
package user

import (
	"encoding/json"
	"fmt"
	"sync"

	"constructs/holders"
	"constructs/kinds"
)

type App struct {
	service *holders.Service
	Cache   *holders.Cache
	client  *holders.Client
}

type printer struct{}

func (printer) Write(v any) error { _, err := json.Marshal(v); return err }

func NewApp() *App {
	return &App{service: holders.NewService(printer{}), Cache: holders.NewCache(), client: holders.NewClient(holders.Persist())}
}

func (a *App) Run() {
	a.service.Send(kinds.Job{})                             // reported
	a.Cache.Put("job", kinds.Job{})                         // missed
	a.Cache.Public["job"] = kinds.Envelope{Body: func() {}} // missed
	a.client.Save(kinds.Job{})
}

func (a *App) Stop() {
	a.Cache.Dump()
	a.Cache.DumpPublic()
	a.service.SendJob()
}

func Start() { NewApp().Run() }

func Options() {
	holders.NewClient().Save(kinds.Job{})
	holders.NewClient(holders.Persist()).Save(kinds.Job{}) // reported
	holders.NewClient(holders.WithFormat("json")).SaveAs(kinds.Job{}, false)
	holders.NewClientWith(1, holders.WithBody(kinds.Job{}), nil, nil) // reported
}

func Variables() {
	json.Marshal(holders.Sample)                   // reported
	holders.Encode(kinds.Job{})                    // reported
	holders.Defer(kinds.Envelope{Body: func() {}}) // reported
	fmt.Println(holders.Default)
}

func Listeners(pool *sync.Pool) {
	h := new(holders.Hub)
	h.Add(func(v any) { json.Marshal(v) })
	h.Add(pool.Get().(func(any)))
	h.Tell(kinds.Job{}) // reported
}
