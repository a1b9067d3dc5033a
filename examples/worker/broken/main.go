// Broken works everywhere but on Windows, where it sends a closure to a worker process.
package main

import (
	"fmt"
	"log"
)

func main() {
	if err := scale([]int{1, 2, 3}, 10); err != nil {
		log.Fatal(err)
	}
	fmt.Println("scaled")
}
