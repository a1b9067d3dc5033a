// Package integrations holds only tests. They build the real programs that host the
// analyzer, and run them on the module in testdata/shop.
//
// To extend that fixture, end each line that must be reported with a mark, and join several culprits with "; ":
//
//	return reply.JSON(w, job) // finds: fails on model.Job.Done
package integrations
