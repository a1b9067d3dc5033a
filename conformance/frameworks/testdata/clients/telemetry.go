package clients

import (
	"errors"
	"io"
	"log"
	"net/http"
	"strings"

	"github.com/getsentry/sentry-go"
	"github.com/segmentio/analytics-go/v3"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

// captured sends an event. Sentry puts the encoder's error in place of all that the scope has added.
func captured(fill func(*sentry.Scope)) error {
	return received(http.StatusOK, func(url string) error {
		dsn := strings.Replace(url, "//", "//key@", 1) + "/1"
		scope := sentry.NewScope()
		fill(scope)
		trial.Must(sentry.NewClient(sentry.ClientOptions{Dsn: dsn, Transport: sentry.NewHTTPSyncTransport()})).CaptureMessage("m", nil, scope)
		return nil
	})
}

func runSentry(t trial.Trial) {
	t.Got(captured(func(s *sentry.Scope) { s.SetContext("c", sentry.Context{"k": values.NewJob()}) }))
	t.Got(captured(func(s *sentry.Scope) { s.SetContext("c", sentry.Context{"k": plain()}) }))
	t.Got(captured(func(s *sentry.Scope) { s.SetContexts(map[string]sentry.Context{"c": {"k": values.NewJob()}}) }))
	t.Got(captured(func(s *sentry.Scope) { s.SetExtra("k", values.NewJob()) }))
	t.Got(captured(func(s *sentry.Scope) { s.SetExtra("k", errors.New(trial.Secret)) }))
	t.Got(captured(func(s *sentry.Scope) { s.SetExtras(map[string]any{"k": values.NewJob()}) }))
	t.Got(captured(func(s *sentry.Scope) {
		s.AddBreadcrumb(&sentry.Breadcrumb{Data: map[string]any{"k": values.NewJob()}}, 1)
	}))
}

// failures keeps the error of a message that is not sent.
type failures struct{ err error }

func (*failures) Success(analytics.Message)                {}
func (f *failures) Failure(_ analytics.Message, err error) { f.err = err }

func enqueued(m analytics.Message) error {
	return received(http.StatusOK, func(url string) error {
		failed := new(failures)
		quiet := analytics.StdLogger(log.New(io.Discard, "", 0))
		client := trial.Must(analytics.NewWithConfig("key", analytics.Config{Endpoint: url, Callback: failed, Logger: quiet}))
		trial.Check(client.Enqueue(m))
		trial.Check(client.Close())
		return failed.err
	})
}

func runAnalytics(t trial.Trial) {
	t.Got(enqueued(analytics.Track{UserId: "u", Event: "e", Properties: analytics.Properties{"k": values.NewJob()}}))
	t.Got(enqueued(analytics.Track{UserId: "u", Event: "e", Properties: analytics.Properties{"k": plain()}}))
	t.Got(enqueued(analytics.Page{UserId: "u", Properties: analytics.Properties{"k": values.NewJob()}}))
	t.Got(enqueued(analytics.Identify{UserId: "u", Traits: analytics.Traits{"k": values.NewJob()}}))
	t.Got(enqueued(analytics.Group{UserId: "u", GroupId: "g", Traits: analytics.Traits{"k": values.NewJob()}}))
}
