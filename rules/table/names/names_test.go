package names_test

import (
	"slices"
	"strings"
	"testing"

	"lawspeaker/rules/table/names"
)

func TestMatch(t *testing.T) {
	t.Parallel()
	own := []string{"Zoë", "Sword Attack", "Cult Lore (Vijeta)", "Ork 2", "Ork 10", "Hide"}
	others := []string{"Sword Parry", "Ride", "Mace Parry", "Spear Attack", "Spear Parry"}
	for query, want := range map[string]string{
		"ZOE": "Zoë", "swordattack": "Sword Attack", "sword": "Sword Attack", "vij": "Cult Lore (Vijeta)",
		"hdie": "Hide", "ride": "Ride", "ork2": "Ork 2", "sowrd atack": "Sword Attack",
		"spear": "could be Spear Attack or Spear Parry", "ork": "could be Ork 2 or Ork 10",
		"ork 1": "There is no", "ork 3": "There is no", "axe parry": "There is no", "?": "There is no",
	} {
		got, err := names.Match("thing", query, own, others)
		if got != want && (err == nil || !strings.Contains(err.Error(), " "+want+".") && !strings.HasPrefix(err.Error(), want)) {
			t.Errorf("%q gave %q, %v; want %q", query, got, err, want)
		}
	}
}

func TestSplit(t *testing.T) {
	t.Parallel()
	if got, want := names.Split(" a,, Lore (b, c); d (e ,"), []string{"a", "Lore (b, c)", "d (e ,"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
