package app

import (
	"strings"

	"cases/onward/replyattachment/bridge"
	"cases/onward/replyattachment/model"
	"cases/onward/replyattachment/preview"
)

type App struct{ count int }

func (a *App) Publish(n *model.Note) (*model.Note, error) {
	a.count++
	return a.decorate(n), nil
}

func (a *App) decorate(original *model.Note) *model.Note {
	n := *original
	n.Extras = &model.Extras{}
	if attached := attachmentFor(n.Text); attached != nil {
		n.Extras.Attached = []*model.Attachment{attached}
	}
	return &n
}

func attachmentFor(text string) *model.Attachment {
	_, link, ok := strings.Cut(text, "link:")
	if !ok {
		return nil
	}
	return &model.Attachment{Kind: "card", Body: preview.Of(link)}
}

type facade struct{ app *App }

func ForPlugins(a *App) bridge.API { return &facade{a} }

func (f *facade) Publish(n *model.Note) (*model.Note, error) { return f.app.Publish(n) }
