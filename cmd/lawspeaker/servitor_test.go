package main

import (
	"slices"
	"strings"
	"testing"
)

func TestAnAnimationIsOfferedWhileAnimateIsUp(t *testing.T) {
	t.Parallel()
	terminal := newTerminal(t)
	offered := func() bool {
		_, got := terminal.Complete(t.Context(), "/magic servitor character:Mani name:fir")
		return slices.ContainsFunc(got, func(offer string) bool { return strings.HasPrefix(offer, "Animated Fire") })
	}
	if playAccepted(t, terminal, "/campaign new Road", "/character import testdata/characters/casting-mani.toml"); offered() {
		t.Error("it is offered without the spell")
	}
	if playAccepted(t, terminal, "/cast animate character:Mani intensity:10 skill:15 free:true cast:true"); !offered() {
		t.Error("it is not offered")
	}
}
