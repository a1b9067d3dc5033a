// A host serves plugins over net/rpc. The application layer hangs a preview on the reply, in an any that nothing registers.
//
// Verdict: fails
// Path: PublishReply.Note.Extras.Attached[].Body...
package replyattachment

import (
	"net"

	"cases/onward/replyattachment/app"
	"cases/onward/replyattachment/bridge"
	"cases/onward/replyattachment/model"
)

func Run() (bool, error) {
	host, plugin := net.Pipe()
	go bridge.Offer(host, app.ForPlugins(&app.App{}))
	note, err := bridge.Dial(plugin).Publish(&model.Note{Text: "see link:ada"})
	if err != nil {
		return false, err
	}
	return note.Extras.Attached[0].Body != nil, nil
}
