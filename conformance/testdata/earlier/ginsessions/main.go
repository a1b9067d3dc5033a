// gin-contrib/sessions#191: a struct in a session is not registered.
//
// Fault: UserInfo
// Prints: type not registered
package main

import (
	"encoding/gob"
	"fmt"
	"io"
)

type Session interface {
	Set(key, value any)
	Save() error
}

type session struct {
	values map[any]any
}

func (s *session) Set(key, value any) {
	s.values[key] = value
}

func (s *session) Save() error {
	return gob.NewEncoder(io.Discard).Encode(s.values)
}

type Context struct {
	keys map[string]any
}

func Sessions(c *Context) {
	c.keys["session"] = &session{map[any]any{}}
}

func Default(c *Context) Session {
	return c.keys["session"].(Session)
}

type UserInfo struct {
	UID     uint64
	Address string
}

func login(c *Context) {
	s := Default(c)
	s.Set("user", UserInfo{1, "a"})
	fmt.Println(s.Save())
}

func main() {
	c := &Context{map[string]any{}}
	for _, handler := range []func(*Context){Sessions, login} {
		handler(c)
	}
}
