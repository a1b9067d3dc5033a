// Package inspect names the parts of a value that an encoder fails on.
//
// An error such as "json: unsupported value: NaN" does not say where the NaN is. [Marshal] adds that:
//
//	data, err := inspect.Marshal(report, json.Marshal)
//	// Report.Rows[1].Cells["ratio"] (float64): json: unsupported value: NaN
//
// The package gives your encoder copies of the value with most parts left out, and sees
// which of them fail. So the encoder, and the marshalers of your types, are called many times after a
// failure, and must be free of side effects: let each call write to a buffer of its own.
//
// It is safe wherever the encoder is, also while other goroutines write. The value is never changed, and the search
// reads only what the encoder reads itself: no unexported or skipped field, and nothing inside a value that
// a method such as MarshalJSON writes. That method is called on the real value, never on a zero one or on a copy of a lock.
//
// The text of a result holds type names, field names, indexes, what the encoder writes of
// map keys, and the encoder's own messages, and nothing else of the value.
//
// [RoundTrip], for tests, also decodes the output and names each path that does not come back. The two paragraphs above do not hold for it.
//
// # Paths
//
//	.Name        a field; embedded fields are spelled out
//	[3], ["id"]  an element, or the entry of a key
//	{key}        a map's key
//	.(Job)       the type inside an interface
//
// Pointers leave no mark.
//
// # Bounds
//
// A search calls the encoder at most 100,000 times. It goes 2,000 levels deep for a failing part and
// 200,000 for a cycle, where each field, element, pointer and interface is a level. Past a bound it returns
// what it has, and says so.
package inspect
