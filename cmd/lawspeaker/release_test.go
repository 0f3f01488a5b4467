package main

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
)

func runIn(t *testing.T, folder string, env []string, program string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir, command.Env, command.Stderr = folder, append(os.Environ(), env...), &complaints
	said, err := command.Output()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, &complaints)
	}
	return strings.TrimSpace(string(said))
}

// The clone has only what is committed, and is gone before either program runs.
func TestAnInstalledProgramAndAReleasePlayOutsideTheCheckout(t *testing.T) {
	needsBinary(t)
	checkout, err := filepath.Abs(commandtest.Root())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(checkout, ".git")); errors.Is(err, fs.ErrNotExist) {
		t.Skip("there is no repository to clone")
	}
	folder := t.TempDir()
	clone := filepath.Join(folder, "clone")
	runIn(t, folder, nil, "git", "clone", "--depth=1", "file://"+checkout, clone)
	// Without -trimpath, the build cache would hold nothing for a new folder.
	runIn(t, clone, []string{"GOBIN=" + folder}, "go", "install", "-trimpath", "./cmd/lawspeaker")
	archive := runIn(t, folder, nil, filepath.Join(clone, "deploy/release"), ".")
	runIn(t, folder, nil, "tar", "-xf", archive)
	if err := os.RemoveAll(clone); err != nil {
		t.Fatal(err)
	}

	release := strings.TrimSuffix(archive, ".tar.gz")
	script := commandtest.WriteFile(t, "script", "/campaign new\n/character import examples/priscus.toml\n:dice 9\n/roll sword attack")
	for _, home := range []string{folder, release} {
		said := runIn(t, release, nil, filepath.Join(home, "lawspeaker"), "play", script)
		if !strings.Contains(said, "Priscus · Sword Attack 20 · Success 9") {
			t.Errorf("the program in %s said %s", home, said)
		}
	}
	for _, named := range []string{"deploy/lawspeaker.service", "config.example.toml", "docs/hosting.md", "LICENSE", "NOTICE"} {
		if _, err := os.Stat(filepath.Join(release, named)); err != nil {
			t.Error(err)
		}
	}
}
