package direct

import "encoding/json"

type Envelope struct{ Data any }

func inTests() {
	json.Marshal(make(chan int))
	json.Marshal(struct{ F func() }{})
	json.Marshal(Job{}) // want `fails on Job.Done`
}

func choicesOfATest(data []byte, peer testedPeer) (reply testedReply) {
	json.Marshal(peer)
	json.Unmarshal(data, &reply)
	return reply
}
