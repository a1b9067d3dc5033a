package rule

// Directive is a comment or setting that cannot be followed.
var Directive = Rule{
	Name:    "directive",
	Summary: "A `//serialvet:` comment or a `-sink` setting is wrong, and has no effect.",
	Help: "It has a space after the slashes, lacks its reason, stands in the wrong place, or names a verb, parameter or codec that does " +
		"not exist. The message says what is allowed.",
}

// UnusedIgnore is an ignore directive that is no longer needed.
var UnusedIgnore = Rule{
	Name:    "unused-ignore",
	Summary: "A `//serialvet:ignore` suppresses nothing.",
	Help: "On a call, it is unused if the call has no finding. On a field or type, it is unused if the type shows that no call can have " +
		"one there. Remove it, so that it does not hide the next fault.",
	Strict: true,
}
