package commandtest

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
)

// Root is the way from the package under test up to the repository, ending in a slash.
var Root = sync.OnceValue(func() string {
	for up := "../"; strings.Count(up, "/") < 10; up += "../" {
		if _, err := os.Stat(filepath.Join(up, "go.mod")); err == nil {
			return up
		}
	}
	panic("a test must run in its package's folder")
})

var (
	examplePath  = regexp.MustCompile(`(^|[ :])\.\./\.\./examples/`)
	testdataPath = regexp.MustCompile(`(^|[ :])testdata/`)
)

// Resolve makes the paths in a script's line right for the package under test.
func Resolve(line string) string {
	line = examplePath.ReplaceAllString(line, "${1}"+Root()+"examples/")
	return testdataPath.ReplaceAllString(line, "${1}"+Root()+"commands/commandtest/testdata/")
}

// ReadFile fails the test if it cannot.
func ReadFile(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// WriteFile makes a temporary file, and returns its path.
func WriteFile(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Unzip reads a gzipped file.
func Unzip(t testing.TB, path string) []byte {
	t.Helper()
	reader, err := gzip.NewReader(strings.NewReader(ReadFile(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	content, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return content
}
