// The bridge registers the preview that the application layer hangs on the reply.
//
// Verdict: fine
package replyattachmentfixed

import (
	"net"

	"cases/onward/replyattachmentfixed/app"
	"cases/onward/replyattachmentfixed/bridge"
	"cases/onward/replyattachmentfixed/model"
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
