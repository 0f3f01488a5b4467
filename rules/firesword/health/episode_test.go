package health_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

func TestEffectsEndWithTheirEpisodeOrTime(t *testing.T) {
	b, creature := newBed(t, sheet.Healthy), newBed(t, sheet.Dying)
	creature.who.Character, creature.who.Own = nil, creature.Sheet
	effects := table.Effects{
		{Name: "round", Until: table.Expiry{Round: 3}}, {Name: "episode", Until: table.Expiry{Episode: true}},
		{Name: "day", Until: table.Expiry{Time: table.Day}}, {Name: "week", Until: table.Expiry{Time: table.Week}}, {Name: "always"},
	}
	b.Effects, creature.Effects = slices.Clone(effects), slices.Clone(effects)
	b.with(nil, func(f *table.Fight, who *table.Combatant, source dice.Source) table.Account {
		table.CloseEpisode(firesword.Game{}, f, []*table.Combatant{who}, source)
		return table.PassTime(firesword.Game{}, f, []*table.Combatant{who, creature.who}, table.Day, source)
	})
	if got := b.Effects.Names(); !slices.Equal(got, []string{"week", "always"}) {
		t.Errorf("the character bears %q", got)
	}
	if got := creature.Effects.Names(); !slices.Equal(got, []string{"round", "episode", "week", "always"}) {
		t.Errorf("the creature, who is still fighting, bears %q", got)
	}
}

func TestTheFoesRecoverInSecret(t *testing.T) {
	game, b := firesword.Game{}, newBed(t, sheet.Healthy)
	b.who.Side, b.Effects = table.Foes, table.Effects{{Name: "Ward", Until: table.Expiry{Episode: true}}}
	b.Drop(0)
	foes, source := []*table.Combatant{b.who}, dice.NewScript([]int{8, 2, 2}, nil)
	account := slices.Concat(table.RollInjuries(game, b.fight, foes, source), table.FirstRecoveries(game, b.fight, foes, source),
		table.CloseEpisode(game, b.fight, foes, source), table.PassTime(game, b.fight, foes, table.Week, source))
	b.expect(sheet.Healthy)
	if len(account) != 4 || slices.ContainsFunc(account, func(step table.Step) bool { return !step.Secret }) {
		t.Errorf("want 4 secret steps, got %+v", account)
	}
}
