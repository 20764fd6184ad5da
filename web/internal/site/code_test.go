package site

import "testing"

func TestWithoutNpmTheRestIsBuiltExceptInCI(t *testing.T) {
	for _, name := range []string{"PATH", "HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	for ci, wantError := range map[string]bool{"": false, "true": true} {
		t.Setenv("CI", ci)
		files := Files{}
		bundles, err := files.addCode(checkout)
		if (err != nil) != wantError || bundles != (codeBundles{}) || len(files) > 0 {
			t.Errorf("with CI=%q: got %v, %d files and the error %v", ci, bundles, len(files), err)
		}
	}
}
