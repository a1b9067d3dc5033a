// Package older runs the fixture whose outcomes depend on the release of a library, with old releases.
//
// It is a module of its own because a module holds one release of each library.
package older
