// Package gobrpc calls net/rpc over gob.
package gobrpc

import (
	"errors"
	"net"
	"net/rpc"
	"reflect"
	"strings"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type (
	// Good has methods that work, and others that are not published.
	Good struct{ Done chan int }
	// BadReply answers with what cannot be sent.
	BadReply struct{}
	// BadArgument asks for what cannot be received.
	BadArgument struct{}
	// Argument is what it asks for.
	Argument struct {
		Name []chan int
	}
	hidden struct{ Done []chan int }
)

func (*Good) Do(_ values.Plain, _ *values.Plain) error { return nil }

func (*Good) Private(int, *hidden) error { return nil }

func (*Good) Helper(values.Job) error { return nil }

func (BadReply) Do(_ values.Plain, reply *values.Job) error {
	*reply = values.NewJob()
	return nil
}

func (BadArgument) Do(_ Argument, _ *values.Plain) error { return nil }

// connect returns a client of a server.
func connect(server *rpc.Server) *rpc.Client {
	near, far := net.Pipe()
	go server.ServeConn(far)
	return rpc.NewClient(near)
}

// served calls a service that has just been registered, with a zero value of the argument that it declares.
func served(server *rpc.Server, service string, registered error) error {
	trial.Check(registered)
	client := connect(server)
	defer client.Close()
	argument := reflect.TypeFor[values.Plain]()
	if service == "BadArgument" {
		argument = reflect.TypeFor[Argument]()
	}
	err := client.Call(service+".Do", reflect.Zero(argument).Interface(), nil)
	if err != nil && strings.Contains(err.Error(), "EOF") {
		return errors.New("the server could not marshal its reply, and hung up")
	}
	return err
}

// Run calls each sink.
func Run(t trial.Trial) {
	server := rpc.NewServer()
	trial.Check(server.RegisterName("Service", &Good{}))
	t.Got(served(server, "Service", nil))
	t.Got(connect(server).Call("Service.Do", values.NewJob(), nil))
	t.Got(connect(server).Call("Service.Do", values.Plain{}, values.Plain{}))
	t.Got(connect(server).Call("Service.Do", values.Plain{}, &values.Plain{}))
	t.Got(connect(server).Call("Service.Do", values.Plain{}, nil))
	t.Got((<-connect(server).Go("Service.Do", values.NewJob(), nil, nil).Done).Error)
	t.Got((<-connect(server).Go("Service.Do", values.Plain{}, values.Plain{}, nil).Done).Error)
	t.Got(served(server, "Good", server.Register(&Good{})))
	t.Got(served(server, "BadReply", server.Register(BadReply{})))
	t.Got(served(server, "Named", server.RegisterName("Named", BadReply{})))
	t.Got(served(server, "BadArgument", server.Register(BadArgument{})))
	t.Got(served(rpc.DefaultServer, "Gobrpc", rpc.Register(Gobrpc{})))
	t.Got(served(rpc.DefaultServer, "gobrpc", rpc.RegisterName("gobrpc", BadReply{})))
}

// Gobrpc has a name of its own on the default server, which all fixtures share.
type Gobrpc struct{ BadReply }
