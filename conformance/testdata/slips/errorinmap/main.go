// An error is put into a reply as it is.
//
// Fault: error
// Prints: "error":{}
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
)

func fail(w io.Writer, err error) error {
	return json.NewEncoder(w).Encode(map[string]any{"ok": false, "error": err})
}

func main() {
	fmt.Println(fail(os.Stdout, errors.New("no such user")))
}
