package since

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Copy is a temporary folder that stands for the root of the file system, with the base in the place of the working tree.
// So a go.work above the repository, or "replace lib => ../lib", leads to the same code as it does in the original.
type Copy struct{ dir string }

// Path returns the place in the copy of a file or folder that is given by its full path.
func (c Copy) Path(original string) string {
	return filepath.Join(c.dir, "root", strings.TrimPrefix(original, filepath.VolumeName(original)))
}

// File returns the name of a temporary file that is removed with the copy.
func (c Copy) File(name string) string { return filepath.Join(c.dir, name) }

// Remove removes the copy. It does not follow the links in it.
func (c Copy) Remove() { _ = os.RemoveAll(c.dir) } // what is left only takes up room

// CheckOut makes a copy, which the caller must remove. embedded lists the files that the working tree's packages embed.
func (b Base) CheckOut(ctx context.Context, embedded []string) (Copy, error) {
	c, err := claimFolder(b.root)
	if err != nil {
		return c, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	if err := errors.Join(c.checkOut(ctx, b.root, b.Commit), c.addIgnored(ctx, b.root, embedded)); err != nil {
		c.Remove()
		return c, fmt.Errorf("cannot check out the merge base %.12s: %w", b.Commit, err)
	}
	c.linkSurroundings(b.root)
	return c, nil
}

// claimFolder takes the same folder for a repository in each run, unless another run has it. Go's cache keys hold the path of a package.
func claimFolder(root string) (Copy, error) {
	for slot := 0; ; slot++ {
		dir := filepath.Join(os.TempDir(), fmt.Sprintf("serialvet-since-%.6x-%d", sha256.Sum256([]byte(root)), slot))
		if err := os.Mkdir(dir, 0o700); !errors.Is(err, fs.ErrExist) {
			return Copy{dir}, err
		}
	}
}

// checkOut writes a commit's files, and those of its submodules. It uses an index of its own, so git records nothing.
func (c Copy) checkOut(ctx context.Context, root, commit string) error {
	env := []string{"GIT_INDEX_FILE=" + c.File("index"), "GIT_LFS_SKIP_SMUDGE=1"}
	if err := os.MkdirAll(c.Path(root), 0o700); err != nil {
		return err
	}
	var entries string
	for _, args := range [][]string{
		{"read-tree", commit},
		{"checkout-index", "--all", "--prefix=" + filepath.ToSlash(c.Path(root)) + "/"},
		{"ls-files", "--stage", "-z"},
	} {
		var err error
		entries, err = git(ctx, root, env, slices.Concat([]string{"-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false", "-c", "core.hooksPath=" + os.DevNull}, args)...)
		if err != nil {
			return err
		}
	}
	for entry := range strings.SplitSeq(entries, "\x00") {
		// A submodule is "160000 COMMIT 0\tPATH".
		details, path, _ := strings.Cut(entry, "\t")
		if !strings.HasPrefix(details, "160000 ") {
			continue
		}
		submodule := filepath.Join(root, path)
		if _, err := os.Stat(filepath.Join(submodule, ".git")); err != nil {
			continue // the working tree does without it too
		}
		if err := c.checkOut(ctx, submodule, strings.Fields(details)[1]); err != nil {
			return fmt.Errorf("the submodule %s, whose history may need to be fetched: %w", path, err)
		}
	}
	return nil
}

// addIgnored copies the files that git ignores and a build may need, such as generated code. No commit has them.
func (c Copy) addIgnored(ctx context.Context, root string, embedded []string) error {
	ignored, err := git(ctx, root, nil, "ls-files", "--others", "--ignored", "--exclude-standard", "-z")
	if err != nil {
		return err
	}
	slices.Sort(embedded)
	for name := range strings.SplitSeq(ignored, "\x00") {
		file := filepath.Join(root, name)
		if _, isEmbedded := slices.BinarySearch(embedded, file); !isEmbedded && !isBuildInput(name) {
			continue
		}
		if _, err := os.Lstat(c.Path(file)); err == nil {
			continue // the base had it under version control
		}
		data, err := os.ReadFile(file)
		if err != nil {
			continue // if the build needs it, that will say so
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(c.Path(file)), 0o700), os.WriteFile(c.Path(file), data, 0o600)); err != nil {
			return err
		}
	}
	return nil
}

func isBuildInput(name string) bool {
	return slices.Contains([]string{".go", ".mod", ".sum", ".work", ".c", ".h", ".s"}, filepath.Ext(name)) || strings.HasSuffix(name, "vendor/modules.txt")
}

// linkSurroundings links to the folders and workspace files beside the repository, and beside each folder above it.
// Few builds need any of them, so one that cannot be linked is left for the build to name.
func (c Copy) linkSurroundings(root string) {
	for inner := filepath.Clean(root); inner != filepath.Dir(inner); inner = filepath.Dir(inner) {
		outer := filepath.Dir(inner)
		entries, _ := os.ReadDir(outer)
		for _, entry := range entries {
			if !entry.Type().IsRegular() || strings.HasPrefix(entry.Name(), "go.work") {
				original := filepath.Join(outer, entry.Name())
				_ = os.Symlink(original, c.Path(original))
			}
		}
	}
}
