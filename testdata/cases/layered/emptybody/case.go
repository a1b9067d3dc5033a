// A predicate in another package asks by reflection whether the body is empty, which says nothing of its type.
//
// Verdict: fails
// Path: V.F
package emptybody
