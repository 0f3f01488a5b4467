package tactics

import (
	"slices"
	"strconv"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

// chargingDistance is the paces beyond which a round is taken to go on closing with the enemy.
const chargingDistance = 10

// A turn is one combatant's choice of magic for one round.
type turn struct {
	*Tactician
	who        *table.Combatant
	repertoire *table.Repertoire
	source     dice.Source
	account    table.Account
	// enemies are those within the rules' reach, the least beset first.
	enemies []*table.Combatant
	// borne is the worth of the spells that are up on the combatant, by benefit.
	borne Worths
}

// useMagic makes at most one move that is free, and one that takes an action.
func (t *Tactician) useMagic(who *table.Combatant, source dice.Source) table.Account {
	repertoire := t.repertoire(who)
	if who.Casting != nil || !slices.ContainsFunc(repertoire.Moves, func(move table.Move) bool { return move.Ready() }) {
		return nil
	}
	u := turn{Tactician: t, who: who, repertoire: repertoire, source: source, enemies: t.exposed(who)}
	if len(u.enemies) > 0 {
		u.choose(true, 0)
		u.choose(false, u.price())
	}
	return u.account
}

// choose protects first, then heals, and then does what hurts most, if that is worth more than the move's price in blows.
func (u *turn) choose(free bool, price float64) {
	if !slices.ContainsFunc(u.repertoire.Moves, func(move table.Move) bool { return move.Free == free }) {
		return
	}
	u.weighSpellsUp()
	// A second protection must be far better than the first.
	if u.try(free, 2*u.borne[table.Protects], table.Protects) {
		return
	}
	if u.try(free, 0, table.Heals) {
		return
	}
	if u.weaponWorth() == 0 || u.borne[table.Strengthens] > 0 {
		u.try(free, price, table.Hurts, table.Hinders)
		return
	}
	u.try(free, price, table.Hurts, table.Hinders, table.Strengthens)
}

// price is what an action's worth of magic costs in blows this round.
func (u *turn) price() float64 {
	isNear := func(enemy *table.Combatant) bool { return u.who.Gap(enemy) <= chargingDistance }
	if !slices.ContainsFunc(u.enemies, isNear) {
		return u.repertoire.Shot
	}
	return u.weaponWorth()
}

// weaponWorth is what the combatant's weapons can do in a round, from the rank in which they stand.
func (u *turn) weaponWorth() float64 {
	if u.fight.IsScreened(u.who) {
		return u.repertoire.Shot
	}
	return max(u.repertoire.Blow, u.repertoire.Shot)
}

func (u *turn) weighSpellsUp() {
	u.borne = Worths{}
	effects := *u.who.Effects()
	for at := range effects {
		if effects[at].Magic.Spell != "" {
			benefit, worth := u.repertoire.Weigh(&effects[at])
			u.borne[benefit] += worth
		}
	}
}

func suits(move *table.Move, target *table.Combatant) bool {
	return move.Suits == nil || move.Suits(target)
}

func isUp(move *table.Move, on *table.Combatant) bool {
	effects := *on.Effects()
	for at := range effects {
		if effects[at].Magic.Spell == move.Name || effects[at].Name == move.Name {
			return true
		}
	}
	return false
}

// try makes the worthiest move of some benefits that the rules allow, and reports whether there was one.
func (u *turn) try(free bool, least float64, benefits ...table.Benefit) bool {
	for at := range u.repertoire.Moves {
		move := &u.repertoire.Moves[at]
		if move.Worth <= least {
			break
		}
		if move.Free != free || !slices.Contains(benefits, move.Benefit) || !move.Ready() {
			continue
		}
		if targets := u.targetsOf(move); len(targets) > 0 && u.perform(move, targets) == nil {
			return true
		}
	}
	return false
}

func (u *turn) targetsOf(move *table.Move) (targets []*table.Combatant) {
	for _, candidate := range u.candidates(move) {
		if !suits(move, candidate) || isUp(move, candidate) {
			continue
		}
		if move.Benefit == table.Hinders && (isHeld(candidate) || u.spellsAt(candidate) > 0) {
			continue
		}
		targets = append(targets, candidate)
		if len(targets) >= move.Targets {
			break
		}
	}
	return targets
}

func (u *turn) candidates(move *table.Move) []*table.Combatant {
	switch move.Benefit {
	case table.Hurts, table.Hinders:
		return u.enemies
	case table.Heals:
		return u.patients(move)
	default:
		return []*table.Combatant{u.who}
	}
}

// patients are the friends whom no other spell is about to reach, the fallen first.
func (u *turn) patients(move *table.Move) (all []*table.Combatant) {
	for _, friend := range u.fight.Combatants {
		switch {
		case friend.Side != u.who.Side || friend.Hidden || friend.HasQuit() || !suits(move, friend) || u.spellsAt(friend) > 0:
		case friend.Down():
			all = slices.Insert(all, 0, friend)
		default:
			all = append(all, friend)
		}
	}
	return all
}

// spellsAt counts those of the combatant's side who have declared a spell at someone other than themselves.
func (u *turn) spellsAt(target *table.Combatant) (count int) {
	for _, friend := range u.fight.Combatants {
		if friend.Casting != nil && friend != target && friend.Side == u.who.Side && slices.Contains(friend.Casting.Targets, target.ID) {
			count++
		}
	}
	return count
}

func isHeld(who *table.Combatant) bool {
	return len(who.Effects().BearingOn(table.Forbid, "attack")) > 0
}

// exposed lists the enemies who can fight, are in sight, and stand behind no front rank. Those whom fewest have aimed at come first.
func (t *Tactician) exposed(to *table.Combatant) []*table.Combatant {
	enemies := make([]*table.Combatant, 0, len(t.fight.Combatants))
	for _, enemy := range t.fight.Combatants {
		if enemy.Side != to.Side && !enemy.Hidden && enemy.CanFight() && !t.fight.IsScreened(enemy) &&
			t.fight.CheckLoyalty(to, enemy) == nil && !to.Spares(enemy) {
			enemies = append(enemies, enemy)
		}
	}
	beset := make([]int, t.fight.Joined+1)
	for _, friend := range t.fight.Combatants {
		if friend.Side != to.Side || friend == to {
			continue
		}
		aims := []int{friend.Order.Target}
		if friend.Casting != nil {
			aims = friend.Casting.Targets
		}
		for _, id := range aims {
			if id > 0 && id < len(beset) {
				beset[id]++
			}
		}
	}
	slices.SortStableFunc(enemies, func(a, b *table.Combatant) int { return beset[a.ID] - beset[b.ID] })
	return enemies
}

func (u *turn) perform(move *table.Move, targets []*table.Combatant) error {
	if move.Use != nil {
		account, err := move.Use(targets[0], table.DiceFor(u.source, strconv.Itoa(u.who.ID), move.Name))
		u.account.Add(account)
		return err
	}
	preview, err := u.craft.Preview(u.fight, table.Invocation{Casting: move.Casting, Caster: u.who, At: targets})
	if err != nil {
		return err
	}
	return u.fight.DeclareSpell(u.game, u.who, move.Casting, preview)
}
