// Package plugins serves and calls plugins of hashicorp/go-plugin, within the process.
package plugins

import (
	"context"
	"errors"
	"net/rpc"
	"strings"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type (
	// Jobs answers with what cannot be sent.
	Jobs struct{}
	// Names answers with what can.
	Names struct{ Done chan int }

	host        struct{}
	jobsPlugin  struct{ host }
	namesPlugin struct{ host }
)

func (*Jobs) Get(_ values.Plain, reply *values.Job) error {
	*reply = values.NewJob()
	return nil
}

func (*Names) Get(values.Plain, *values.Plain) error { return nil }

func (host) Client(_ *plugin.MuxBroker, c *rpc.Client) (any, error) { return c, nil }

func (*jobsPlugin) Server(*plugin.MuxBroker) (any, error) { return &Jobs{}, nil }

func (*namesPlugin) Server(*plugin.MuxBroker) (any, error) { return &Names{}, nil }

var quiet = hclog.NewNullLogger()

// dispensed has the plugin "p" served, and returns the error of a call to it.
func dispensed(serve func(*plugin.ServeTestConfig), call func(*rpc.Client) error) error {
	ctx, stop := context.WithCancel(context.Background())
	ready, closed := make(chan *plugin.ReattachConfig), make(chan struct{})
	go serve(&plugin.ServeTestConfig{Context: ctx, ReattachConfigCh: ready, CloseCh: closed})
	defer func() {
		stop()
		<-closed
	}()
	client := plugin.NewClient(&plugin.ClientConfig{Plugins: plugin.PluginSet{"p": &namesPlugin{}}, Reattach: <-ready, Logger: quiet})
	err := call(trial.Must(trial.Must(client.Client()).Dispense("p")).(*rpc.Client))
	if err != nil && strings.Contains(err.Error(), "EOF") {
		return errors.New("the plugin could not marshal its reply, and hung up")
	}
	return err
}

func get(c *rpc.Client) error { return c.Call("Plugin.Get", values.Plain{}, nil) }

func serveNames(test *plugin.ServeTestConfig) {
	plugin.Serve(&plugin.ServeConfig{Plugins: plugin.PluginSet{"p": &namesPlugin{}}, Logger: quiet, Test: test})
}

// Run calls each end.
func Run(t trial.Trial) {
	t.Got(dispensed(serveNames, get))
	t.Got(dispensed(serveNames, func(c *rpc.Client) error { return c.Call("Plugin.Get", values.NewJob(), nil) }))
	t.Got(dispensed(func(test *plugin.ServeTestConfig) {
		plugin.Serve(&plugin.ServeConfig{Plugins: plugin.PluginSet{"p": &jobsPlugin{}}, Logger: quiet, Test: test})
	}, get))
}
