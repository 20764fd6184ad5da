package yourgame

import (
	"context"
	"encoding/json"
	"errors"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/sim/check/game"
)

// unseen returns a browser for the check, which plays each lane in a frame that nobody sees.
func (*scripts) unseen(address string) game.Browser {
	// Each copy that runs at one time needs a name of its own, for its storage.
	names := make(chan string, 2)
	for i := range cap(names) {
		names <- "check" + strconv.Itoa(i)
	}
	return func(ctx context.Context, lane *game.Lane) error {
		name := <-names
		defer func() { names <- name }()
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		return playUnseen(ctx, address, name, lane)
	}
}

func playUnseen(ctx context.Context, address, name string, lane *game.Lane) error {
	const framesInOrder = 32
	replies := make(chan string, 4)
	hear := app.FuncOf(func(_ app.Value, args []app.Value) any {
		select {
		case replies <- args[0].String():
		default: // the game's own scripts can send anything
		}
		return nil
	})
	defer hear.Release()
	frame := games().Call("openUnseen", address, setupText(name, lane.Setup), game.Width, game.Height, hear)
	defer frame.Call("close")

	await := func() (string, error) {
		select {
		case text := <-replies:
			return text, nil
		case <-ctx.Done():
			return "", context.Cause(ctx)
		case <-time.After(loadPatience):
			return "", errors.New("the game hangs in lane " + lane.Name + ", as with a loop that never ends")
		}
	}
	if _, err := await(); err != nil {
		return err
	}
	for !lane.Reached(lane.Length) {
		order := lane.Order(lane.Length, framesInOrder)
		order.Report = true
		frame.Call("send", orderText(order))
		text, err := await()
		if err != nil {
			return err
		}
		var reply game.Reply
		if err := json.Unmarshal([]byte(text), &reply); err != nil {
			return errors.New("the game reloaded its page, or its script tag is for another version of ticklab")
		}
		lane.Take(reply)
	}
	return nil
}
