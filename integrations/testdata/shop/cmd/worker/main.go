// Worker is a whole program, so every gob registration is in view.
package main

import (
	"os"

	"example.com/shop/peer"
)

func main() { // finds: fails on peer.message.Body.(peer.Pong)
	peer.Greet(os.Stdout)
}
