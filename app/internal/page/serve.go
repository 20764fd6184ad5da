package page

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Serve shows the page that a function makes. In a browser it never returns.
func Serve(page func() *Page) {
	// One route for every path lets the site live in any folder of any host.
	app.RouteWithRegexp(".*", func() app.Composer { return page() })
	app.RunWhenOnBrowser()
}
