package browser

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAServedGameIsIsolatedAndGoesOnAfterAReload(t *testing.T) {
	const reloads = `<script>
		localStorage.pages = Number(localStorage.pages ?? 0) + 1;
		ticklab.watch("pages", Number(localStorage.pages));
		ticklab.watch("isolated", typeof SharedArrayBuffer === "function");
		fetch("scores", {method: "POST"}).catch(() => ticklab.watch("offline", 1));
		if (localStorage.pages === "1") setTimeout(() => location.reload(), 400);
	</script>`
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "index.html"), []byte("<!doctype html>"+reloads+smallGame), 0o644); err != nil {
		t.Fatal(err)
	}
	b := newTab(t)
	b.visit(playground(t, dir))
	b.until(watched("pages") + ` === "2 2 2"`)
	b.sameInAllLanes("isolated")
	b.sameInAllLanes("offline")
}
