package combat

import (
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// Pictured marks a servant whose orders come as images, each of which takes its master's whole round and needs sight of it.
const Pictured table.Aspect = "pictured"

// heed has the order of a commanded fighter cost their master an action, and wait for the next round.
func (f fighter) heed(fight *table.Fight, order table.Order) error {
	if target := fight.Combatant(order.Target); target != nil && order.Action.Attacks() {
		if err := fight.CheckLoyalty(f.Combatant, target); err != nil {
			return err
		}
	}
	master := fight.MasterOf(f.Combatant)
	// A possessor needs no words to move the body.
	if p := f.sheet.Dominator(); master == nil || (p != nil && p.Name == master.Name) {
		f.HeedsFrom = 0
		return nil
	}
	f.takeFirstOrder(master)
	if f.sheet.Modifiers().Has(Pictured) {
		if fighterOf(master).actionsLeft() < actionsInRound || !Sees(master, f.Combatant) {
			return refusal.Newf("Picturing an order takes both of %s's actions, with %s in sight.", master.Name, f.Name)
		}
		fighterOf(master).Round.Others++
	}
	if err := Spend(master); err != nil {
		return refusal.Newf("An order to %s takes an action of %s's. %v", f.Name, master.Name, err)
	}
	f.HeedsFrom = fight.Round + 1
	if f.heedsAtOnce() {
		f.HeedsFrom = max(1, fight.Round)
	}
	return nil
}

// heedsAtOnce is true under a Dominate whose orders are spoken.
func (f fighter) heedsAtOnce() bool {
	isDominate := func(spell string) bool { return strings.HasPrefix(spell, "Dominate ") }
	return slices.ContainsFunc(f.sheet.Effects.Spells(), isDominate) && !f.sheet.Modifiers().Has(Pictured)
}

// isReleased is true of someone whose order came from a master whom they no longer obey.
func (f fighter) isReleased() bool { return f.HeedsFrom > 0 && !f.IsCommanded() }

// takeFirstOrder makes a Control passive, which is active only until its spirit has been instructed.
func (f fighter) takeFirstOrder(master *table.Combatant) {
	for at, effect := range f.sheet.Effects {
		if !strings.HasPrefix(effect.Magic.Spell, "Control ") || !effect.Modifiers.Has(spells.Sustained) {
			continue
		}
		f.sheet.Effects[at].Modifiers = table.Filter(effect.Modifiers, func(m table.Modifier) bool { return m.Aspect != spells.Sustained })
		master.Effects().Remove(func(upkeep table.Effect) bool {
			return upkeep.Magic.Spell == effect.Magic.Spell && upkeep.Modifiers.Has(table.OnActions)
		})
	}
}

// runAmok sets the fighter on whoever is nearest, whatever their orders were. With nobody left, they fall catatonic.
func (f fighter) runAmok(fight *table.Fight) {
	weapons, target := f.keptWeapons(), fight.NearestTo(f.Combatant)
	f.Order = table.Order{Action: table.Defend, Assumed: true}
	if target == nil {
		f.fallCatatonic()
	}
	if len(weapons) == 0 {
		weapons = f.weapons()
	}
	if target == nil || len(weapons) == 0 {
		return
	}
	weapon := weapons[max(0, slices.IndexFunc(weapons, func(weapon core.Weapon) bool { return !weapon.Missile }))]
	f.Order.Action, f.Order.Target, f.Order.Weapon = table.AttackOnce, target.ID, weapon.Name
}

func (f fighter) fallCatatonic() {
	madness := table.First(f.sheet.Effects, func(effect table.Effect) bool { return effect.Modifiers.Has(table.Amok) })
	// Someone who bears all the effects that a sheet can hold stands idle instead.
	_ = f.sheet.Effects.Add(table.Effect{Name: "catatonic", Until: madness.Until, Modifiers: table.Modifiers{{Aspect: core.Helpless}}})
}

// checkAmok keeps someone who runs amok to whoever is nearest. Of several as near, the first blow picks one.
func (f fighter) checkAmok(fight *table.Fight, target *table.Combatant) error {
	if !f.RunsAmok() {
		return nil
	}
	nearest := fight.NearestTo(f.Combatant)
	if nearest == nil || nearest == target || (f.Gap(target) <= f.Gap(nearest) && f.Order.Target != nearest.ID) {
		return nil
	}
	return refusal.Newf("%s attacks whoever is nearest, and that is %s.", f.Name, nearest.Name)
}

// Provoke has someone Befuddled take whoever first attacks them for the enemy, even a friend.
func Provoke(victim, attacker *table.Combatant) (account table.Account) {
	isConfusing := func(effect table.Effect) bool { return !effect.Fading && effect.Modifiers.Has(spells.Wary) }
	if victim == attacker || !slices.ContainsFunc(*victim.Effects(), isConfusing) {
		return nil
	}
	if victim.InFight() && attacker.InFight() && victim.ActsUnasked() {
		victim.Order.Target, victim.Picked = attacker.ID, 0
	}
	account.AskGM("%s now takes %s for the enemy, and after that their obvious allies.", victim.Name, attacker.Name)
	return account
}

func (s *swing) noticeAttack() {
	s.account.Add(Provoke(s.defender.Combatant, s.attacker.Combatant))
	s.notice(s.defender, table.Attacked)
}

// Instruct gives a commanded fighter an order that is no blow. For anyone else it does nothing.
func Instruct(fight *table.Fight, servant *table.Combatant) error {
	return fighterOf(servant).heed(fight, table.Order{})
}

// AwaitsRound reports whether a commanded fighter's order is only for the next round.
func AwaitsRound(fight *table.Fight, servant *table.Combatant) bool {
	return fighterOf(servant).HeedsFrom > max(1, fight.Round)
}
