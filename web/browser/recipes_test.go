//go:build unix

package browser

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// authorsTool is a site generator for which the npm package's README has a recipe.
type authorsTool struct {
	name, packages      string
	page, head, address string // the file of a page, what begins it, and where it is served
	dev, build, preview string // commands for npx
	darkSwitch          string // the selector of its button, if it has one
	snippet             string // the one of Share's that suits the tool
}

var authorsTools = []authorsTool{
	{
		name: "VitePress", packages: "vitepress@1.6.4", page: "docs/guide/post.md", address: "guide/post.html", snippet: "vitepress",
		dev: "vitepress dev docs", build: "vitepress build docs", preview: "vitepress preview docs",
		darkSwitch: ".VPNavBarAppearance button",
	},
	{
		// Later versions need a newer Node.js than ticklab does.
		name: "Astro", packages: "astro@5", page: "src/pages/guide/post.md", address: "guide/post/", snippet: "element",
		head: "---\nlayout: ../../layouts/Post.astro\n---\n",
		dev:  "astro dev", build: "astro build", preview: "astro preview",
	},
	{
		name: "Docusaurus", packages: "@docusaurus/core@3.10.2 @docusaurus/preset-classic@3.10.2 react@19 react-dom@19",
		page: "docs/post.mdx", address: "docs/post", snippet: "mdx",
		head: "---\nslug: /post\n---\n",
		dev:  "docusaurus start --no-open", build: "docusaurus build", preview: "docusaurus serve --no-open",
		darkSwitch: ".navbar [class*=toggleButton]:enabled",
	},
}

// TestRecipes follows the README of the packed tarball, in each real tool. It installs them all, so
// only "make test-recipes" runs it.
func TestRecipes(t *testing.T) {
	tarball := os.Getenv("TARBALL")
	if tarball == "" {
		t.Skip("run make test-recipes")
	}
	for _, tool := range authorsTools {
		t.Run(tool.name, func(t *testing.T) {
			dir := tool.follow(t, tarball)
			t.Run("development", func(t *testing.T) { tool.look(t, startTool(t, dir, tool.dev)) })
			t.Run("built", func(t *testing.T) {
				shell(t, dir, "npx "+tool.build)
				tool.look(t, startTool(t, dir, tool.preview))
			})
		})
	}
}

// follow makes a project by the tool's recipe. Its page has the README's figure, one that gives
// the site's path, and Share's snippet.
func (tool authorsTool) follow(t *testing.T, tarball string) (dir string) {
	dir = t.TempDir()
	write := func(name, text string) {
		name = filepath.Join(dir, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	write("package.json", `{"private": true}`)
	shell(t, dir, `npm install --no-audit --no-fund `+tool.packages+` "$1"`, tarball)
	readme := shell(t, dir, "cat node_modules/ticklab/README.md")
	blocks := regexp.MustCompile("(?s)```(\\w+)\n(.*?)```")
	_, recipe, _ := strings.Cut(readme, "### "+tool.name)
	recipe, _, _ = strings.Cut(recipe, "\n#")
	for _, block := range blocks.FindAllStringSubmatch(recipe, -1) {
		if language, text := block[1], block[2]; language == "sh" {
			shell(t, dir, text)
		} else {
			write(strings.Fields(text)[1], text) // a comment names the file
		}
	}
	write(tool.page, strings.Join([]string{
		tool.head + "# A post",
		blocks.FindStringSubmatch(readme)[2],
		`<tick-lab src="/ticklab/?load=40"></tick-lab>`,
		snippetOf("/ticklab/", "load=30", tool.snippet),
	}, "\n\n"))
	if tool.name == "Docusaurus" {
		write("src/pages/index.md", "# Home") // its build refuses a site with no home page
	}
	return dir
}

// look requires that the figures run, that they follow the site's theme, and that the console stays clean.
func (tool authorsTool) look(t *testing.T, home string) {
	b := newTab(t)
	var lock sync.Mutex
	var complaints []string
	b.listen(func(event any) {
		if e, ok := event.(*runtime.EventConsoleAPICalled); ok && (e.Type == "error" || e.Type == "warning") {
			said, _ := json.Marshal(e.Args)
			lock.Lock()
			defer lock.Unlock()
			complaints = append(complaints, string(said))
		}
	})
	b.do(chromedp.Navigate(home + tool.address))
	const labs = `[...document.querySelectorAll("tick-lab")]`
	b.untilReloaded(labs + `.length >= 2 && customElements.get("tick-lab")`)
	links := eval[[]string](b, `Promise.all(`+labs+`.map(lab => lab.getLink()))`)
	for i, link := range links {
		if want := fmt.Sprintf("load=%d", 50-10*i); !strings.Contains(link, want) {
			t.Errorf("a figure shows %s, want %s", link, want)
		}
	}
	const wear = labs + `.every(lab => lab.shadowRoot.querySelector("iframe")?.contentDocument.documentElement.dataset.theme === %q || lab.load())`
	b.until(fmt.Sprintf(wear, "light"))
	if tool.darkSwitch != "" {
		b.click(tool.darkSwitch)
	} else {
		b.run(`document.documentElement.style.colorScheme = "dark"`)
	}
	b.until(fmt.Sprintf(wear, "dark"))
	lock.Lock()
	defer lock.Unlock()
	if len(complaints) > 0 {
		t.Errorf("the console says:\n%s", strings.Join(complaints, "\n"))
	}
}

func shellCommand(dir, script string, args ...string) *exec.Cmd {
	command := exec.Command("sh", append([]string{"-ec", script, "sh"}, args...)...)
	command.Dir = dir
	command.Env = append(os.Environ(), "ASTRO_TELEMETRY_DISABLED=1", "NO_UPDATE_NOTIFIER=1")
	return command
}

func shell(t *testing.T, dir, script string, args ...string) string {
	out, err := shellCommand(dir, script, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, out)
	}
	return string(out)
}

// startTool runs a tool's server until the test ends, and returns its address.
func startTool(t *testing.T, dir, command string) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	port := listener.Addr().(*net.TCPAddr).Port
	server := shellCommand(dir, fmt.Sprintf("npx %s --host 127.0.0.1 --port %d", command, port))
	server.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmp.Or(listener.Close(), server.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-server.Process.Pid, syscall.SIGTERM)
		_ = server.Wait()
	})
	home := fmt.Sprintf("http://127.0.0.1:%d/", port)
	for deadline := time.Now().Add(5 * time.Minute); time.Now().Before(deadline); time.Sleep(time.Second) {
		if answer, err := http.Get(home); err == nil {
			_ = answer.Body.Close()
			return home
		}
	}
	t.Fatalf("%s did not start", command)
	return ""
}
