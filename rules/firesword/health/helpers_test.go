package health_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/dice/dicetest"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// A bed holds a player's character with Constitution 12.
type bed struct {
	*sheet.Sheet
	t     *testing.T
	who   *table.Combatant
	fight *table.Fight
}

func newBed(t *testing.T, condition sheet.Condition) bed {
	t.Helper()
	s := sheet.New(nil)
	s.Name, s.Condition = "Talwin", condition
	s.Characteristics = map[table.Characteristic]int{table.Constitution: 12, table.Strength: 12, table.Intelligence: 12}
	who := &table.Combatant{Name: s.Name, Side: table.Party, Character: &table.Character{Owner: "ann", Sheet: s}}
	return bed{Sheet: s, t: t, who: who, fight: &table.Fight{GMs: []table.UserID{"gm"}}}
}

// with runs a rule that must draw exactly these faces.
func (b bed) with(faces []int, rule func(*table.Fight, *table.Combatant, dice.Source) table.Account) {
	b.t.Helper()
	rule(b.fight, b.who, dicetest.Exactly(b.t, faces...))
}

func (b bed) fall(lethality int, faces ...int) {
	b.t.Helper()
	b.Drop(lethality)
	b.with(faces, health.Injure)
}

func (b bed) wait(span table.GameTime, faces ...int) {
	b.t.Helper()
	b.with(faces, func(f *table.Fight, who *table.Combatant, source dice.Source) table.Account {
		return health.Convalesce(f, []*table.Combatant{who}, f.Now+span, source)
	})
}

func (b bed) treat(treatment health.Treatment, faces ...int) {
	b.t.Helper()
	b.with(faces, func(f *table.Fight, who *table.Combatant, source dice.Source) table.Account {
		return health.Treat(f, who, treatment, source)
	})
}

func (b bed) give(rule func(*table.Fight, *table.Combatant, string, dice.Source) table.Account, name string, faces ...int) {
	b.t.Helper()
	b.with(faces, func(f *table.Fight, who *table.Combatant, source dice.Source) table.Account {
		return rule(f, who, name, source)
	})
}

func (b bed) bear(modifiers ...table.Modifier) {
	b.Effects = append(b.Effects, table.Effect{Name: "Spell", Modifiers: modifiers})
}

// doomed stands for dying with a death that waits for the GM.
const doomed sheet.Condition = "doomed"

func (b bed) expect(want sheet.Condition, afflictions ...string) {
	b.t.Helper()
	got := b.Condition
	if b.Doomed() {
		got = doomed
	}
	if got != want || !slices.Equal(b.Afflictions, afflictions) {
		b.t.Errorf("is %s with %q, want %s with %q", got, b.Afflictions, want, afflictions)
	}
}

func (b bed) expectNow(want table.GameTime) {
	b.t.Helper()
	if b.fight.Now != want {
		b.t.Errorf("it is %s, want %s", b.fight.Now, want)
	}
}
