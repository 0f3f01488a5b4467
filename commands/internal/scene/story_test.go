package scene_test

import (
	"fmt"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

func storyOf(account table.Account) string {
	card := commands.Card{Sections: explain.Teller{}.Story(account)}
	return strings.Join(prose.Each(strings.Split(commands.Message{Card: &card}.AllText(), "\n"), markup.Plain), "\n")
}

func TestAStoryHoldsNoSecret(t *testing.T) {
	t.Parallel()
	hero, ork := &table.Combatant{Name: "Asa", Side: table.Party}, &table.Combatant{Name: "Grash", Side: table.Foes}
	story := storyOf(ambush(hero, ork, &table.Combatant{Name: "Lurker", Side: table.Foes, Hidden: true}))
	if strings.Contains(story, "77") {
		t.Errorf("the story has a secret figure:\n%s", story)
	}
	// The screen takes out the line of the step that names the lurker, and nothing else must go with it.
	for line := range strings.SplitSeq(story, "\n") {
		if strings.Contains(line, "Lurker") && line != "Lurker watches." {
			t.Errorf("the lurker shares a line: %s", line)
		}
	}
}

func TestACrowdedStoryFoldsItsBlows(t *testing.T) {
	t.Parallel()
	asa, bo := &table.Combatant{Name: "Asa", Side: table.Party}, &table.Combatant{Name: "Bo", Side: table.Party}
	ork := func(number int) *table.Combatant {
		return &table.Combatant{Name: fmt.Sprint("Ork ", number), Side: table.Foes}
	}
	miss := func(phase string, attacker, defender *table.Combatant) table.Step {
		return table.Step{Phase: phase, Blow: &table.Blow{Key: attacker.Name, Attacker: attacker, Defender: defender, Weapon: "Spear"}}
	}
	hit := func(attacker, defender *table.Combatant, damage, through int, drops bool) table.Step {
		step := miss("melee", attacker, defender)
		step.Blow.Hit, step.Blow.Level = true, table.Success
		step.Blow.Harm = table.Harm{Terms: table.Modifiers{}.With(table.OnDamage, "", damage), Through: through, Incapacitated: drops}
		return step
	}
	roll := &table.Roll{Ability: table.Ability{Name: "Power", Level: 15}, Faces: []int{9}, Level: table.Success}
	got := storyOf(table.Account{
		miss("missile", bo, ork(6)),
		hit(ork(1), asa, 4, 2, false), miss("melee", ork(2), bo), hit(asa, ork(1), 8, 7, true), hit(ork(3), asa, 7, 5, true),
		miss("melee", ork(4), bo), hit(ork(5), bo, 1, 0, false), miss("melee", bo, ork(2)),
		{Phase: "melee", Who: bo, Text: "Bo stumbles.", Figures: "d20 3"}, {Phase: "melee", Who: asa, Text: "Asa drops her spear."},
		{Phase: "magic", Who: bo, Text: "Bo casts Shield", Outcome: true},
		{Phase: "magic", Who: bo, Roll: roll},
		{Phase: "magic", Who: bo, Text: "Bo: Shield", Figures: "2 magic points"},
	})
	want := `Missile · Bo → Ork 6 (Spear) · Miss
Melee
Asa drops Ork 1 · 7 through
Ork 1 and 3 drop Asa · 7 through
No harm · miss: Ork 2, 4 → Bo; Bo → Ork 2 · armor holds: Ork 5 → Bo
Bo stumbles · Asa drops her spear
Magic · Bo casts Shield · Bo: Shield`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
