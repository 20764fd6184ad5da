package site

import "slices"

// addArticles adds the pages that are for reading. base is the style that all of them begin with.
func (f Files) addArticles(s *source, home string, base []byte) {
	style := f.add(".css", slices.Concat(base, s.read("tutorial/tutorial.css")))
	for _, name := range []string{"tutorial.html", "network.html"} {
		f[name] = s.render(f, "tutorial/"+name, map[string]any{"Home": home, "Style": style, "Path": name, "Root": ""})
	}
}
