// The server's text has a string field. The error field stays, untagged, for the other transport; no JSON names it.
//
// Verdict: fine
package decodeerrorfixed

import (
	"encoding/json"

	"cases/reported/decodeerrorfixed/remote"
)

type joinReply struct {
	Token   string `json:"token"`
	Code    string `json:"code"`
	Failure error
}

func readJoin(m remote.Message) (any, error) {
	var reply joinReply
	if err := json.Unmarshal(m.Body, &reply); err != nil {
		return nil, err
	}
	return reply, nil
}

// serveJoin is the server's side of the other transport.
func serveJoin(join func() (string, error)) any {
	token, err := join()
	return joinReply{Token: token, Failure: err}
}

func Run() (bool, error) {
	v, err := remote.New(remote.Reader(readJoin)).Call()
	if err != nil {
		return false, err
	}
	reply := v.(joinReply)
	return reply.Token == "ada", reply.Failure
}
