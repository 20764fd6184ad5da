// A small game on Ebitengine, for the benchmarks of the check. It is sound: only Update moves anything.
package main

import (
	"image/color"
	"log"
	"math"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

const width, height = 800, 600

type game struct {
	player, coin *ebiten.Image
	x            float64
	coins        [30]float64 // how far each has fallen
}

func (g *game) Update() error {
	if ebiten.IsKeyPressed(ebiten.KeyArrowRight) {
		g.x += 3
	}
	if ebiten.IsKeyPressed(ebiten.KeyArrowLeft) {
		g.x -= 3
	}
	for i := range g.coins {
		g.coins[i] = math.Mod(g.coins[i]+1+float64(i)/20, height)
	}
	if ticklab := js.Global().Get("ticklab"); ticklab.Truthy() {
		ticklab.Call("watch", "x", g.x)
	}
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	screen.Fill(color.RGBA{16, 20, 43, 255})
	for i, y := range g.coins {
		drawAt(screen, g.coin, float64(20+26*i), y)
	}
	drawAt(screen, g.player, g.x, 540)
}

func (*game) Layout(int, int) (int, int) { return width, height }

func drawAt(screen, image *ebiten.Image, x, y float64) {
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(x, y)
	screen.DrawImage(image, &options)
}

func main() {
	g := &game{player: ebiten.NewImage(32, 48), coin: ebiten.NewImage(16, 16), x: 100}
	g.player.Fill(color.RGBA{95, 141, 255, 255})
	g.coin.Fill(color.RGBA{255, 216, 102, 255})
	for i := range g.coins {
		g.coins[i] = float64(i * 137 % height)
	}
	if err := ebiten.RunGame(g); err != nil {
		log.Fatal(err)
	}
}
