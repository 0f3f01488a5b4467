package forecast_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/fighttest"
	"lawspeaker/rules/table/rewind"
	"lawspeaker/rules/table/tactics"
)

func stateOf(t *testing.T, battle *fighttest.Fight) string {
	t.Helper()
	var sheets []table.Sheet
	for _, who := range battle.Combatants {
		sheets = append(sheets, who.Sheet())
	}
	state, err := json.Marshal(struct {
		Fight      *table.Fight
		Combatants []*table.Combatant
		Sheets     []table.Sheet
	}{battle.Fight, battle.Combatants, sheets})
	if err != nil {
		t.Fatal(err)
	}
	return string(state)
}

var games = []table.Game{firesword.Game{}, runequest.Game{}}

// playRounds returns all that was told, the state that is left, and the next die, which shows whether as many were drawn.
func playRounds(t *testing.T, battle *fighttest.Fight, rounds int, seed uint64) string {
	t.Helper()
	var told strings.Builder
	source, tactician := dice.Seeded(seed), tactics.New(battle.Rules, battle.Fight)
	for battle.Round <= rounds {
		round := battle.Round
		account := tactician.Next(source)
		if battle.Round != round {
			account.Add(tactician.OpenRound())
		}
		for _, step := range account {
			told.WriteString(step.Text + "\n")
		}
	}
	return fmt.Sprintln(told.String(), stateOf(t, battle), source.Roll(1000))
}

// compareRehearsal rehearses and rewinds one fight, while its twin is made anew for each seed and played as a real one is.
func compareRehearsal(t *testing.T, rounds int, seeds uint64, setUp func() *fighttest.Fight) {
	t.Helper()
	unattended := func() *fighttest.Fight {
		battle := setUp()
		for _, who := range table.CharactersAmong(battle.Combatants) {
			who.Character.NPC = true
		}
		return battle
	}
	rehearsed := unattended()
	rehearsed.Rules.Features().Rehearse(rehearsed.Combatants...)
	mark := rewind.At(rehearsed.Fight)
	for seed := range seeds {
		got, want := playRounds(t, rehearsed, rounds, seed), playRounds(t, unattended(), rounds, seed)
		if got != want {
			t.Fatalf("seed %d:\n%s\nwant\n%s", seed, got, want)
		}
		mark.Rewind()
	}
}

func TestRehearsalsGoAsRealFightsDo(t *testing.T) {
	t.Parallel()
	for _, game := range games {
		t.Run(game.ID(), func(t *testing.T) {
			compareRehearsal(t, 9, 12, func() *fighttest.Fight {
				battle := sixAgainstSix(t, game)
				battle.Combatants[0].Sheet().Core().Effects = table.Effects{{
					Name: "Haste", Modifiers: table.Modifiers{{Aspect: table.OnActions, Amount: 1}},
					EndsOn: []string{table.Struck}, Uses: 2,
				}}
				return battle
			})
		})
	}
}

func TestEveryCreatureFightsAlikeInRehearsal(t *testing.T) {
	t.Parallel()
	for _, game := range games {
		for _, kind := range fighttest.New(t, game).Rules.Creatures() {
			recruit := table.Recruit{Kind: kind}
			if game.ID() == (runequest.Game{}).ID() {
				// Its creatures come without arms.
				recruit.Skill, recruit.Weapon = 60, "Club 1d6"
			}
			t.Run(game.ID()+"/"+kind, func(t *testing.T) {
				compareRehearsal(t, 5, 3, func() *fighttest.Fight {
					battle := fighttest.New(t, game)
					for _, hero := range game.ReadyMade()[:2] {
						battle.Character(hero)
						battle.Recruit(table.Foes, recruit)
					}
					return battle
				})
			})
		}
	}
}

// enchanted is a fight of two against two, in which a spell has been put on a foe and on its caster, where it can be.
func enchanted(t *testing.T, game table.Game, spell string) (battle *fighttest.Fight, wasCast bool) {
	t.Helper()
	battle = fighttest.New(t, game)
	for _, side := range []table.Side{table.Party, table.Foes} {
		for _, hero := range game.ReadyMade()[:2] {
			battle.Character(hero).Side = side
		}
	}
	casting := table.Casting{Spell: spell, Free: true, ByGM: true}
	for _, targets := range [][]*table.Combatant{{battle.Combatants[2]}, nil} {
		invocation := table.Invocation{Casting: casting, Caster: battle.Combatants[0], At: targets}
		_, err := table.SpellcraftOf(battle.Rules).Cast(battle.Fight, invocation, dice.Seeded(1))
		if err != nil && !refusal.Is(err) {
			t.Fatal(err)
		}
		wasCast = wasCast || err == nil
	}
	return battle, wasCast
}

func TestEverySpellBearsAlikeOnARehearsal(t *testing.T) {
	t.Parallel()
	for _, game := range games {
		spells := slices.Concat(table.SpellcraftOf(game.With(nil)).Spells(nil))
		uncast := map[string]bool{}
		for _, spell := range spells {
			t.Run(game.ID()+"/"+spell, func(t *testing.T) {
				compareRehearsal(t, 4, 2, func() *fighttest.Fight {
					battle, wasCast := enchanted(t, game, spell)
					if !wasCast {
						uncast[spell] = true
					}
					return battle
				})
			})
		}
		// Some need what these fights lack, such as a corpse or a spirit.
		t.Logf("%s: %d of %d", game.ID(), len(uncast), len(spells))
		if len(uncast) > len(spells)/4 {
			t.Errorf("%s refuses too many of its %d spells: %v", game.ID(), len(spells), slices.Sorted(maps.Keys(uncast)))
		}
	}
}

// A forecast learns each repertoire once, and the table learns it anew for each phase. Both must come to the same choices.
func TestOneTacticianChoosesAsManyDo(t *testing.T) {
	t.Parallel()
	for _, game := range games {
		for seed := range uint64(8) {
			play := func(anew bool) string {
				battle, source := sixAgainstSix(t, game), dice.Seeded(seed)
				for _, who := range table.CharactersAmong(battle.Combatants) {
					who.Character.NPC = true
				}
				tactician := tactics.New(battle.Rules, battle.Fight)
				for tactician.Study(); battle.Round <= 10; tactician.Next(source) {
					if anew {
						tactician = tactics.New(battle.Rules, battle.Fight)
					}
				}
				return stateOf(t, battle)
			}
			if play(true) != play(false) {
				t.Errorf("%s, seed %d: the fights differ", game.ID(), seed)
			}
		}
	}
}
