// Package hooks does not import the package that declares the types it encodes.
package hooks

import (
	"io"

	"example.com/shop/reply"
)

func ResultFromTwoPackagesAway(w io.Writer, run func()) error {
	return reply.JSON(w, reply.Hook(run)) // finds: fails on model.hook.Run
}

func IgnoredFieldFromTwoPackagesAway(w io.Writer, cancel func()) {
	_ = reply.JSON(w, reply.Login(cancel))
	_ = reply.JSON(w, reply.Lease(cancel))
}
