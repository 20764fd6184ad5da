// Command leftout uses each part of go-app that the build leaves out.
package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

func main() {
	_ = app.Route
	_ = app.Context.DeviceID
	_ = app.Context.Encrypt
	_ = app.Context.Decrypt
	_ = app.State.PersistWithEncryption
	_ = app.State.Broadcast
	_ = app.Observer.WithBroadcast
}
