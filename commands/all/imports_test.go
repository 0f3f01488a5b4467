package all_test

import (
	"encoding/json"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands/all"
)

// A listed package is as `go list` gives it. Deps are its imports outside tests, direct or not.
type listed struct {
	ImportPath    string
	Imports, Deps []string
}

func listPackages(t *testing.T) (packages []listed) {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), "go", "list", "-json=ImportPath,Imports,Deps", "lawspeaker/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for decoder := json.NewDecoder(strings.NewReader(string(output))); decoder.More(); {
		var each listed
		if err := decoder.Decode(&each); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, each)
	}
	return packages
}

var (
	gameFolder = regexp.MustCompile(`^lawspeaker/(?:rules|commands)/(firesword|runequest)(?:/|$)`)
	// onCatalog are the catalog, and the programs and test support that are built on it.
	onCatalog = regexp.MustCompile(`^lawspeaker/(commands/all|commands/commandtest|cmd|bench)(/|$)`)
	// notCommands are what else lies under commands.
	notCommands = regexp.MustCompile(`^lawspeaker/commands/(markup|room|console|web|firesword|runequest)$|/internal/`)
)

// gameOf returns the game in whose folders a package lies, if any.
func gameOf(path string) string {
	if found := gameFolder.FindStringSubmatch(path); found != nil {
		return found[1]
	}
	return ""
}

func isCommand(path string) bool {
	return strings.HasPrefix(path, "lawspeaker/commands/") && !onCatalog.MatchString(path) && !notCommands.MatchString(path)
}

func TestOnlyTheCatalogAndAGameItselfDependOnIt(t *testing.T) {
	t.Parallel()
	var games []string
	for _, each := range listPackages(t) {
		own := gameOf(each.ImportPath)
		if own != "" && !slices.Contains(games, own) {
			games = append(games, own)
		}
		at := slices.IndexFunc(each.Deps, func(path string) bool { return gameOf(path) != "" && gameOf(path) != own })
		if at >= 0 && !onCatalog.MatchString(each.ImportPath) {
			t.Errorf("%s depends on %s", each.ImportPath, each.Deps[at])
		}
	}
	if want := len(all.Catalog().Games); len(games) != want {
		t.Errorf("found the folders of %v, and the catalog has %d games: list each in gameFolder", games, want)
	}
}

func TestOnlyAModuleOrTheCatalogImportsACommand(t *testing.T) {
	t.Parallel()
	imported := 0
	for _, each := range listPackages(t) {
		for _, path := range slices.DeleteFunc(each.Imports, func(path string) bool { return !isCommand(path) }) {
			imported++
			isItsModule := each.ImportPath == "lawspeaker/commands/"+gameOf(path)
			if !isItsModule && !onCatalog.MatchString(each.ImportPath) {
				t.Errorf("%s imports %s", each.ImportPath, path)
			}
		}
	}
	if imported == 0 {
		t.Error("found no command's package")
	}
}
