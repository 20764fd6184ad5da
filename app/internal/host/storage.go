package host

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Recall returns what was stored under a key. It is empty if nothing was, if the browser
// refuses storage, and in a frame.
func Recall(key string) string { return Bridge().Call("recall", key).String() }

// Remember stores a short value for later visits, where [Recall] could read it. "" removes it.
func Remember(key, value string) { Bridge().Call("remember", key, value) }

// Keep stores a file of any size for later visits, in place of any under that key. It returns
// false if the browser refuses or has no room, and in a frame. It blocks, so call it from a job.
func Keep(key string, f File) bool {
	_, done := askStorage("keepFile", key, f.value)
	return done
}

// Kept returns the file that [Keep] stored, if there is one. It blocks.
func Kept(key string) (File, bool) {
	value, done := askStorage("keptFile", key)
	return File{value}, done && value.Truthy()
}

// Forget removes the file that [Keep] stored. It blocks.
func Forget(key string) { askStorage("forgetFile", key) }

func askStorage(function string, args ...any) (result app.Value, done bool) {
	if !app.IsClient {
		return nil, false
	}
	return await(Bridge().Call(function, args...))
}
