package user

import (
	"encoding/json"
	"fmt"
	"os"
	"time"

	"constructs/api"
	"constructs/api/internal/wire"
	"constructs/api/quiet"
	"constructs/kinds"
)

func Clients(codecs map[string]api.Codec) {
	api.New().Send(kinds.Job{}) // reported
	api.New(api.WithCodec(api.Dropping{})).Send(kinds.Job{})
	api.NewWith(api.Using(api.NewCodec(os.Stdout))).Send(kinds.Job{}) // reported
	api.Timed(api.NewCodec(os.Stdout)).Encode(kinds.Job{})            // reported
	api.Marshaler()(kinds.Job{})                                      // reported
	api.Encoder.Encode(kinds.Job{})                                   // reported
	api.Marshal(kinds.Job{})                                          // reported
	api.Hook(kinds.Job{})
	api.Declared(kinds.Job{}) // reported
	api.NewTracer().Trace(kinds.Job{})
	api.NewMuter().Write(kinds.Job{}) // reported
	api.NewFormatter("text").Write(kinds.Job{})
	api.NewFormatter("xml").Write(kinds.Job{}) // reported
	api.NewSampler().Sample(kinds.Job{}, nil)
	codecs["json"].Encode(kinds.Job{})
	wire.New().Send(kinds.Job{}) // reported
}

func Handle(codec api.Codec, all []api.Codec, unnamed interface{ Encode(any) error }) {
	codec.Encode(kinds.Job{})
	all[0].Encode(kinds.Job{})
	unnamed.Encode(kinds.Job{})
}

func Handlers(register func(func(api.Codec))) {
	register(func(codec api.Codec) { codec.Encode(kinds.Job{}) })
	called(nil)
}

func called(codec api.Codec) { codec.Encode(kinds.Envelope{Body: func() {}}) }

func Values() {
	json.Marshal(api.NewResponse(kinds.Job{})) // reported
	json.Marshal(api.NewEnvelope(kinds.Job{})) // reported
	json.Marshal(api.Default())                // reported
	json.Marshal(api.Fields())                 // reported
	json.Marshal(api.NewLive())                // reported
	json.Marshal(api.NewDot())
	json.Marshal(api.Draw(api.Live{})) // reported
	json.Marshal(api.Sample)           // reported
	json.Marshal(api.Check())
	json.Marshal(api.Same[any](kinds.Job{})) // reported
	json.Marshal(quiet.Wrap(kinds.Job{}))    // reported
	r := new(api.Response)
	r.SetBody(kinds.Job{})
	json.Marshal(r) // reported
}

var (
	sketches map[string]api.Sketch
	frames   map[string]api.Frame
	outlines map[string]api.Outline
)

func Collected(o *api.Outline, d *api.Drawing) {
	o.Shape, d.Shape = api.Live{}, api.Square{}
	json.Marshal(sketches) // reported
	json.Marshal(frames)   // missed
	json.Marshal(outlines)
}

func Pages(show func(fmt.Stringer), log func(...any)) {
	api.Serve(api.Page{Data: kinds.Job{}})  // reported
	api.Serve(&api.Page{Data: kinds.Job{}}) // reported
	show(api.Page{Data: kinds.Job{}})
	api.Serve(api.Logged{Data: kinds.Job{}})
	api.Serve(api.Nested{Page: api.Page{Data: kinds.Job{}}})
	api.Serve(api.Checked{Config: &kinds.Config{}})
	api.Serve(api.Promoting{Page: api.Page{Data: kinds.Job{}}})
	api.Serve(api.Delegating{Data: kinds.Plain{}, Write: func(v any) error { _, err := json.Marshal(v); return err }})
	api.Serve(api.Handler(func() any { return kinds.Job{} })) // reported
	api.Serve(&api.Lazy{})
	api.Serve(struct{ api.Page }{})
}

type opaque struct{ n int }

func Lost() {
	api.NewCounter(kinds.Job{})
	api.Hide(kinds.Job{})
	api.Hide(time.Now())
	api.Hide(opaque{})
	api.Hide(1)
	api.Tag()
	api.Tag(kinds.Plain{})
	api.Tag(kinds.Plain{}, kinds.Plain{})
	new(api.Client).Queue(kinds.Plain{})
	wire.Keep(kinds.Plain{})
}
