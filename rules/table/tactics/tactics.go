// Package tactics chooses for those who fight without orders: their magic, and when they flee or yield.
// It draws no dice for a choice, so the same fight always gets the same ones.
package tactics

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Tactician plays one fight. It keeps what it has learned of the combatants, so a forecast needs only one for all its playings.
type Tactician struct {
	game        table.Game
	fight       *table.Fight
	cunning     table.Cunning
	craft       table.Spellcraft
	repertoires map[*table.Combatant]*table.Repertoire
}

func New(game table.Game, fight *table.Fight) *Tactician {
	return &Tactician{
		game: game, fight: fight, cunning: game.Features().Cunning, craft: table.SpellcraftOf(game),
		repertoires: map[*table.Combatant]*table.Repertoire{},
	}
}

// Next is the game's own, with the choices that come before the first phase of a round.
func (t *Tactician) Next(source dice.Source) (account table.Account) {
	if t.fight.Phase != table.DeclarePhase {
		return t.game.Next(t.fight, source)
	}
	t.keepToFront()
	for _, who := range t.fight.Combatants {
		if t.thinksFor(who) {
			account.Add(t.useMagic(who, source))
		}
	}
	account.Add(t.game.Next(t.fight, source))
	// The game has chosen their weapons and targets by now.
	for _, who := range t.fight.Combatants {
		if who.Tactic == table.Fierce && who.Order.Assumed && who.Order.Action == table.AttackOnce {
			who.Order.Action = table.AttackTwice
		}
	}
	return account
}

// OpenRound settles who gives up, and declares the standing spells, before anyone else declares for a new round.
func (t *Tactician) OpenRound() table.Account {
	account := t.checkMorale()
	t.keepToFront()
	account.Add(t.fight.RenewSpells(t.game))
	return account
}

// Study learns everyone's repertoire now, before a forecast has them spend any of it.
func (t *Tactician) Study() {
	for _, who := range t.fight.Combatants {
		t.repertoire(who)
	}
}

// Uses names the spells, spirits and items that someone would use unbidden.
func (t *Tactician) Uses(who *table.Combatant) []string {
	return names.Distinct(prose.Each(t.repertoire(who).Moves, func(move table.Move) string { return move.Name }))
}

// thinksFor is false of anyone who has orders. It is also false of a character that is no NPC: their spells are their player's to spend.
func (t *Tactician) thinksFor(who *table.Combatant) bool {
	return who.Order.Undecided() && !who.Hidden && (who.Character == nil || who.Character.NPC) && who.CanFight() &&
		!who.IsCommanded() && !who.RunsAmok()
}

// repertoire has the worthiest moves first.
func (t *Tactician) repertoire(who *table.Combatant) *table.Repertoire {
	if known := t.repertoires[who]; known != nil {
		return known
	}
	var learned table.Repertoire
	if t.cunning != nil {
		learned = t.cunning.Repertoire(t.fight, who)
	}
	slices.SortStableFunc(learned.Moves, func(a, b table.Move) int { return cmp.Compare(b.Worth, a.Worth) })
	t.repertoires[who] = &learned
	return &learned
}

// keepToFront drops each target that the rules picked, and that a front rank has since come to screen.
func (t *Tactician) keepToFront() {
	for _, who := range t.fight.Combatants {
		if who.Picked == 0 || who.Picked != who.Order.Target {
			continue
		}
		if target := t.fight.Combatant(who.Picked); target != nil && t.fight.IsScreened(target) {
			who.Order.Target = 0
		}
	}
}
