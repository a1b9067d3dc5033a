package clients

import (
	"time"

	"github.com/ThreeDotsLabs/watermill/components/cqrs"
	"github.com/ThreeDotsLabs/watermill/pubsub/gochannel"
	"github.com/alicebob/miniredis/v2"
	"github.com/cloudevents/sdk-go/v2/event"
	"github.com/go-redis/cache/v9"
	"github.com/nats-io/nats.go"
	"github.com/redis/go-redis/v9"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type xmlOnly struct {
	Name string
	Done chan int `xml:"-"`
}

func runQueues(t trial.Trial) {
	// It encodes a value before it looks at its connection.
	conn := trial.Must(nats.NewEncodedConn(new(nats.Conn), nats.JSON_ENCODER))
	t.Got(conn.Publish("s", values.NewJob()))
	t.Got(conn.PublishRequest("s", "r", values.NewJob()))
	t.Got(conn.Request("s", values.NewJob(), nil, time.Second))
	t.Got(conn.RequestWithContext(ctx, "s", values.NewJob(), nil))

	channel, topic := gochannel.NewGoChannel(gochannel.Config{}, nil), func(name string) string { return name }
	defer channel.Close()
	events, commands := trial.Must(cqrs.NewEventBus(channel, topic, cqrs.JSONMarshaler{})), trial.Must(cqrs.NewCommandBus(channel, topic, cqrs.JSONMarshaler{}))
	t.Got(events.Publish(ctx, values.NewJob()))
	t.Got(events.Publish(ctx, plain()))
	t.Got(commands.Send(ctx, values.NewJob()))
	t.Got(commands.SendWithModifiedMessage(ctx, values.NewJob(), nil))

	e := event.New()
	t.Got(e.SetData(event.ApplicationJSON, values.NewJob()))
	t.Got(e.SetData(event.ApplicationXML, values.NewJob()))
	t.Got(e.SetData(event.ApplicationXML, xmlOnly{}))
	t.Got(e.SetData(event.ApplicationJSON, plain()))
}

func runCache(t trial.Trial) {
	server := trial.Must(miniredis.Run())
	defer server.Close()
	client := redis.NewClient(&redis.Options{Addr: server.Addr()})
	defer client.Close()
	c := cache.New(&cache.Options{Redis: client})
	t.Got(c.Set(&cache.Item{Key: "a", Value: values.NewJob()}))
	t.Got(c.Set(&cache.Item{Key: "b", Value: plain()}))
	t.Got(c.Once(&cache.Item{Key: "c", Do: func(*cache.Item) (any, error) { return values.NewJob(), nil }}))
}
