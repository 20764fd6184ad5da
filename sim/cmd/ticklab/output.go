package main

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// output is a file that a command will write once its work is done. An old file of that name
// stays whole unless the new one is.
type output struct {
	name string      // as the user gave it
	path string      // with any symbolic link followed
	old  fs.FileInfo // nil if there is no such file yet
}

// newOutput makes sure that a file can be written, so that a mistake in its name costs no work.
func newOutput(name string) (*output, error) {
	o := &output{name: name, path: name}
	if path, err := filepath.EvalSymlinks(name); err == nil {
		o.path = path
	}
	o.old, _ = os.Stat(o.path)
	return o, o.explain(o.check())
}

func (o *output) check() error {
	if _, err := os.Stat(filepath.Dir(o.path)); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no folder %q", filepath.Dir(o.path))
	}
	if o.isStream() {
		return nil
	}
	if o.old != nil { // renaming would replace even a file that is read-only
		old, err := os.OpenFile(o.path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		_ = old.Close() // nothing was written
	}
	draft, err := o.newDraft()
	if err != nil {
		return err
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}

// isStream reports whether the file is a pipe or a device, which must not be replaced.
func (o *output) isStream() bool { return o.old != nil && !o.old.IsDir() && !o.old.Mode().IsRegular() }

// newDraft creates an empty file in the same folder, from where it can be renamed in one step.
func (o *output) newDraft() (*os.File, error) {
	path := filepath.Join(filepath.Dir(o.path), ".ticklab-"+rand.Text())
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
}

func (o *output) write(content []byte) error {
	if o.isStream() {
		return o.explain(os.WriteFile(o.path, content, 0o644))
	}
	draft, err := o.newDraft()
	if err != nil {
		return o.explain(err)
	}
	defer os.Remove(draft.Name()) // unless it has been renamed
	if o.old != nil {
		_ = draft.Chmod(o.old.Mode().Perm()) // some file systems have no modes
	}
	_, err = draft.Write(content)
	if err := cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return o.explain(err)
	}
	return o.explain(os.Rename(draft.Name(), o.path))
}

// explain puts the user's name for the file in an error, in place of the draft's.
func (o *output) explain(err error) error {
	if err == nil {
		return nil
	}
	if path := (*fs.PathError)(nil); errors.As(err, &path) {
		err = path.Err
	}
	return fmt.Errorf("cannot write %q: %w", o.name, err)
}
