package flowgen

// control holds the steps in which the order of statements decides whether the value gets through.
var control = []Step{
	{Name: "defer/in-branch", Body: `return $Send(v, true)`, Lib: deferredInBranch},
	{Name: "defer/branch-not-taken", NearMiss: true, Body: `return $Send(v, false)`, Lib: deferredInBranch},
	{Name: "defer/in-loop", Body: `return $Send(v)`, Lib: deferredSend + `
		func $Send(v any) (err error) { for range 2 { defer $send(&err, v) }; return nil }`},
	{Name: "defer/before-panic", Body: `return $Send(v)`, Lib: deferredSend + `
		func $Send(v any) (err error) {
			defer func() { if cause := recover(); cause != "stop" { panic(cause) } }()
			defer $send(&err, v)
			panic("stop")
		}`},

	{Name: "index/tested-after", Body: `return $Send(v, "plain")`, Lib: `
		func $Send(all ...any) (err error) {
			for i := range all { err = errors.Join(err, $send(all[i])); if i > 0 { _ = fmt.Sprint(",") } }
			return err
		}` + plainSend},
	{Name: "index/later-one", Body: `return $Send("plain", v)`, Lib: afterTheFirst},
	{Name: "index/first-one", NearMiss: true, Body: `return $Send(v, "plain")`, Lib: afterTheFirst},

	{Name: "parameter/of-closure", Body: `
		outer := func(bool) func(bool) error { return func(on bool) error { if !on { return nil }; NEXT(v) } }
		return outer(false)(true)`},

	{Name: "failure/told-in-other-words", Body: `return $Send(v)`, Lib: `
		func $Send(v any) error {
			text, err := json.Marshal(v)
			if err != nil { return errors.New("cannot encode " + fmt.Sprintf("%T", v)) }
			_, err = io.Discard.Write(text)
			return err
		}`},
}

const (
	plainSend = `
		func $send(v any) error { NEXT(v) }`
	deferredSend = `
		func $send(err *error, v any) { *err = func() error { NEXT(v) }() }`
	deferredInBranch = deferredSend + `
		func $Send(v any, on bool) (err error) { if on { defer $send(&err, v) }; return nil }`
	afterTheFirst = `
		func $Send(all ...any) (err error) {
			for i, v := range all { if i > 0 { err = errors.Join(err, $send(v)) } }
			return err
		}` + plainSend
)
