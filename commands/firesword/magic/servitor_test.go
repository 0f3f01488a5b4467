package magic_test

import (
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
)

func TestAnAnimationIsOfferedWhileAnimateIsUp(t *testing.T) {
	t.Parallel()
	terminal := commandtest.NewPlayer(t)
	offered := func() bool {
		_, got := terminal.Complete(t.Context(), "/magic servitor character:Mani name:fir")
		return slices.ContainsFunc(got, func(offer string) bool { return strings.HasPrefix(offer, "Animated Fire") })
	}
	terminal.Must("/campaign new Road", "/character import testdata/characters/casting-mani.toml")
	if offered() {
		t.Error("it is offered without the spell")
	}
	terminal.Must("/cast animate character:Mani intensity:10 skill:15 free:true cast:true")
	if !offered() {
		t.Error("it is not offered")
	}
}
