package host

import "encoding/json"

// Finished tells the page that embeds this one, if any, that the reader has finished
// something. Its kind is "lesson" or "exercise".
func Finished(kind, name string) {
	message, _ := json.Marshal(map[string]any{"ticklab": 1, "type": "finished", "kind": kind, "name": name})
	Bridge().Call("post", string(message))
}
