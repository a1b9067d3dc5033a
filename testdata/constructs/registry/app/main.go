package main

import "constructs/registry/relay"

func main() { relay.Relay() } // reported
