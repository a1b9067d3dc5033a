// Fixed sends the worker the name of the operation and the value that the closure held.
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
