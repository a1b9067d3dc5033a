package main

import "cases/layered/emptybody/c"

type V struct{ F func() }

func main() { c.Send(&V{}) }
