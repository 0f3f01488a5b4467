package health_test

import (
	"encoding/json"
	"slices"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// Whatever befalls a player's character, they die only by the GM's word, no healer harms them, no episode is
// left half ended, time passes no more than one roll of theirs while they are dying, and their sheet stays legal.
func TestRandomFates(t *testing.T) {
	for seed := range uint64(200) {
		source, b := dice.Seeded(seed), newBed(t, sheet.Healthy)
		pick := func(names []string) string { return names[source.Roll(len(names))-1] }
		b.Characteristics[table.Constitution] = source.Roll(20)
		for range 40 {
			before, waiting := b.Condition, b.Fall != nil
			switch source.Roll(8) {
			case 1:
				b.Drop(0)
			case 2:
				health.Poison(b.fight, b.who, pick(health.Poisons.Names(nil)), source)
			case 3:
				health.Expose(b.fight, b.who, pick(health.Diseases.Names(nil)), table.GameTime(source.Roll(50))*table.Hour)
			case 4:
				health.Treat(b.fight, b.who, greaterHealing, source)
				if !waiting && b.Condition.WorseThan(before) {
					t.Fatalf("seed %d: a healer made %s %s", seed, before, b.Condition)
				}
			case 5:
				if ailments := health.Ailments(b.who); len(ailments) > 0 {
					health.Cure(b.fight, b.who, pick(ailments))
				}
			case 6:
				if _, err := health.Judge(b.fight, b.who, false); err == nil && (b.Doomed() || b.Condition != sheet.Dying) {
					t.Fatalf("seed %d: spared, and %s", seed, b.Condition)
				}
			default:
				b.rest(seed, source)
			}
			b.expectLegal(seed)
		}
	}
}

func (b bed) expectLegal(seed uint64) {
	b.t.Helper()
	stored, err := json.Marshal(b.Sheet)
	if err != nil {
		b.t.Fatal(err)
	}
	loaded := sheet.New(nil)
	if err := json.Unmarshal(stored, loaded); err != nil {
		b.t.Fatal(err)
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(b.Afflictions)))
	if err := loaded.Check(); err != nil || b.Condition == sheet.Dead || len(distinct) != len(b.Afflictions) {
		b.t.Fatalf("seed %d: %v in %s", seed, err, stored)
	}
}

// rest ends the episode, and lets a week pass if it can.
func (b bed) rest(seed uint64, source dice.Source) {
	b.t.Helper()
	game, party, since := firesword.Game{}, []*table.Combatant{b.who}, b.fight.Now
	table.RollInjuries(game, b.fight, party, source)
	table.FirstRecoveries(game, b.fight, party, source)
	table.CloseEpisode(game, b.fight, party, source)
	rolling := b.Condition == sheet.Dying && !b.Doomed() && b.Recovery != sheet.Mending && len(b.Effects) == 0
	table.PassTime(game, b.fight, party, since+table.Week, source)
	if b.Down || b.Fall != nil || b.Recovery == sheet.Fresh || (rolling && b.fight.Now > since.NextSunrise()) {
		b.t.Fatalf("seed %d: from %s to %s, down %t, %+v", seed, since, b.fight.Now, b.Down, b.Health)
	}
}
