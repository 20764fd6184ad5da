package host

// Recall returns what was stored under a key. It is empty if nothing was, if the browser
// refuses storage, and in a frame.
func Recall(key string) string { return bridge().Call("recall", key).String() }

// Remember stores a value for later visits, where [Recall] could read it.
func Remember(key, value string) { bridge().Call("remember", key, value) }
