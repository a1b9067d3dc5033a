package web

import (
	"context"
	"encoding/gob"
	"net/http/httptest"

	"github.com/alexedwards/scs/v2"
	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type (
	forgotten  struct{ Name string }
	registered struct{ Name string }
)

func saved(fill func(*sessions.Session)) error {
	r := request("")
	s := trial.Must(sessions.NewCookieStore(securecookie.GenerateRandomKey(32)).New(r, "login"))
	fill(s)
	return s.Save(r, httptest.NewRecorder())
}

func committed(fill func(context.Context, *scs.SessionManager)) error {
	manager := scs.New()
	ctx := trial.Must(manager.Load(context.Background(), ""))
	fill(ctx, manager)
	_, _, err := manager.Commit(ctx)
	return err
}

func runSessions(t trial.Trial) {
	gob.Register(registered{})
	t.Got(saved(func(s *sessions.Session) { s.Values["user"] = forgotten{} }))
	t.Got(saved(func(s *sessions.Session) { s.Values["user"] = registered{} }))
	t.Got(saved(func(s *sessions.Session) { s.Values["user"] = trial.Secret }))
	t.Got(saved(func(s *sessions.Session) { s.Values["user"] = []any{1} }))
	t.Got(saved(func(s *sessions.Session) { s.AddFlash(forgotten{}) }))
	t.Got(saved(func(s *sessions.Session) { s.AddFlash(registered{}) }))
	t.Got(saved(func(s *sessions.Session) { s.AddFlash(trial.Secret) }))
	t.Got(committed(func(ctx context.Context, m *scs.SessionManager) { m.Put(ctx, "user", forgotten{}) }))
	t.Got(committed(func(ctx context.Context, m *scs.SessionManager) { m.Put(ctx, "user", registered{}) }))
	t.Got(committed(func(ctx context.Context, m *scs.SessionManager) { m.Put(ctx, "user", trial.Secret) }))

	cookie := securecookie.New(securecookie.GenerateRandomKey(32), nil)
	t.Got(trial.Second(cookie.Encode("user", &values.Locked{})))
	t.Got(trial.Second(cookie.Encode("user", forgotten{})))
	encoded := trial.Must(cookie.Encode("user", values.Plain{Name: trial.Secret}))
	t.Got(cookie.Decode("user", encoded, values.Plain{}))
	t.Got(cookie.Decode("user", encoded, &values.Plain{}))
}
