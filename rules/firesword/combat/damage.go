package combat

import (
	"slices"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/harm"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/table"
)

const (
	// A telling unarmed blow does a weapon's damage; a plain one is far less deadly (p. 22).
	tellingUnarmedDie = 10
	unarmedLethality  = -10
	pointBlankDie     = 10
	// meltsAbove is the plain damage that costs a weapon against a salamander (p. 143).
	meltsAbove = 5
)

// hit is the blow with all its bonuses, and no die yet.
func (e *exchange) hit() harm.Hit {
	attacker, tags := e.attacker.sheet, e.tags(e.defender)
	own := slices.Concat(attacker.Modifiers(append(tags, "damage")...), e.ofWeapon(append(tags, "damage")))
	own = slices.DeleteFunc(own, func(m table.Modifier) bool { return m.Aspect == table.OnArmor })
	if own.Has(spells.Unboosted) {
		own = withoutBoosts(own, attacker.Influences())
	}
	if poison, listed := health.Poisons.Get(attacker.Homebrew, e.weapon.Poison); listed {
		own = append(own, table.Effects{{Name: poison.Name, Modifiers: poison.Terms()}}.Bearing(tags...)...)
	}
	hit := harm.Hit{
		Victim: e.Defender, Level: e.Level, Size: attacker.Size(), Tags: tags, Crushing: e.weapon.Crushing,
		Enchanted: own.Sum(table.OnDamage), HasImpact: (!e.weapon.IsMissile() && !e.weapon.Weightless) || e.weapon.Hefty,
	}
	impact := attacker.Impact()
	if e.weapon.Couched {
		hit.Size, impact = e.attacker.carrier().Size, e.attacker.carrier().Impact
	}
	hit.Terms = hit.Terms.With(table.OnDamage, "weapon", e.weapon.Plus)
	bySize := 0
	if hit.HasImpact {
		hit.Terms = hit.Terms.With(table.OnDamage, "impact", impact)
		bySize = creatures.PerClass * hit.Size.Above(e.defender.sheet.Size())
	}
	hit.Terms = slices.Concat(hit.Terms, own).With(table.OnDamage, "size", bySize)
	if bySize > 0 && e.defender.bears(aspects.Slaying) {
		slaying, _ := e.defender.sheet.Modifiers(attacker.Nature()...).Find(aspects.Slaying)
		hit.Terms = hit.Terms.With(table.OnDamage, slaying.Name, -min(bySize, slaying.Amount))
	}
	if charge, doubles := own.Find(aspects.DoublesImpact); doubles {
		hit.Terms = hit.Terms.With(table.OnDamage, charge.Name, impact+bySize)
	}
	return hit
}

// withoutBoosts leaves out all that spells add to damage (p. 59).
func withoutBoosts(terms table.Modifiers, effects table.Effects) table.Modifiers {
	return slices.DeleteFunc(terms, func(term table.Modifier) bool {
		isItsSpell := func(effect table.Effect) bool { return effect.Name == term.Name && effect.Magic.Spell != "" }
		adds := term.Amount > 0 && slices.Contains([]table.Aspect{table.OnDamage, aspects.OnDamageDie, table.ExtraDie}, term.Aspect)
		return adds && slices.ContainsFunc(effects, isItsSpell)
	})
}

func (e *exchange) strikeHome() {
	hit, sides := e.hit(), e.weapon.Die
	switch {
	case e.weapon.Name == gear.Unarmed && e.Level > table.Success:
		sides = tellingUnarmedDie
	case e.weapon.Name == gear.Unarmed:
		hit.Terms = hit.Terms.With(aspects.Lethality, "unarmed", unarmedLethality)
	case e.weapon.Couched:
		e.remark("couched, if the GM grants a round at the gallop, which takes a Ride roll; the rider can often ride on past")
	case e.weapon.PointBlank == 0 || e.rangeTo(e.defender) != table.PointBlank:
	case e.weapon.PointBlankPlus > 0:
		hit.Terms = hit.Terms.With(table.OnDamage, "point blank", e.weapon.PointBlankPlus)
	default:
		sides = max(sides, pointBlankDie)
	}
	die := harm.Maximum(sides, hit.Terms)
	if e.Level == table.Success {
		die = harm.Die(sides, hit.Terms, e.dice("damage"))
	}
	hit.Add(die)
	if e.Parry != nil && e.Parry.Succeeded() {
		if e.guard.large {
			hit.Terms = hit.Terms.With(table.OnArmor, "large shield", 1)
		}
		for _, bonus := range e.defender.sheet.Modifiers(parrying).Of(table.ParryArmor) {
			hit.Terms = hit.Terms.With(table.OnArmor, bonus.Name, bonus.Amount)
		}
	}
	e.deal(hit)
	e.ruin(hit)
	e.scorch()
	e.account.Add(casting.Lay(e.Fight, e.Attacker, e.Defender, hit.Tags, e.dice("lay")))
	if spirit := spirits.OfWeapon(e.attacker.sheet, e.weapon.Name); spirit != nil {
		e.account.Add(spirits.FollowHit(e.Fight, e.Attacker, e.Defender, spirit, e.dice("assault by spirit")))
	}
	if e.melted {
		// Its spells have had their part in this blow.
		e.attacker.sheet.ShedSpells()
	}
	switch assault := e.weapon.Assault; {
	case assault == nil || e.defender.sheet.Down:
	case assault.Spell != "":
		e.castAssault(e.attacker, e.defender, *assault, e.attempt(e.defender), e.dice("assault"))
	default:
		e.resist(e.attacker, e.defender, *assault, *e.Attack, e.dice("assault"))
	}
}

// strikePastParry sends on the bonuses that a dagger's winning parry cannot stop (p. 10).
func (e *exchange) strikePastParry() {
	e.Level = table.Success
	hit := e.hit()
	hit.Terms = hit.Terms.With(table.OnDamage, e.guard.item, -e.guard.weapon.Stops)
	if hit.Terms.Sum(table.OnDamage) > 0 {
		e.deal(hit)
	}
}

func (e *exchange) deal(hit harm.Hit) {
	earlier := e.Remarks
	e.Harm = harm.Deal(e.Fight, hit, e.dice("stand"))
	e.Remarks = append(earlier, e.Remarks...)
	// A hit is enough, whether or not it gets through (p. 29).
	if e.defender.Casting != nil {
		e.defender.Round.Spent += e.defender.Casting.Count()
		e.defender.Casting = nil
		e.remark("%s's spell is interrupted", e.defender.Name)
	}
	if e.Through == 0 {
		if fumes, _ := health.Poisons.Get(e.attacker.sheet.Homebrew, e.weapon.Poison); fumes.Breathed {
			e.envenom()
		}
		return
	}
	if venom, found := hit.Terms.Find(health.CuredBySpecial); found {
		e.inflict(e.defender, table.Effect{
			Name: venom.Name + " wound", Modifiers: table.Modifiers{{Aspect: venom.Aspect}}, EndsOn: []string{health.Healed},
		})
	}
	if hit.Terms.Has(spells.Melts) {
		e.melt()
	}
	if e.weapon.Poison != "" {
		e.envenom()
	}
	e.Incapacitated = e.defender.sheet.Down
	if e.Incapacitated && e.defender.Round.DroppedAt == 0 {
		e.defender.Round.DroppedAt = e.step
	}
	e.notice(e.attacker, table.Wounds, e.defender)
}

func (e *exchange) envenom() {
	health.Poisons.Pass(e.attacker.sheet.Homebrew, e.defender.sheet.Homebrew, e.weapon.Poison)
	e.account.Add(health.Poison(e.Fight, e.Defender, e.weapon.Poison, e.dice("poison")))
	e.Incapacitated = e.defender.sheet.Down
}

// ruinArmor is what acid does to armor that stops any of it. A thick hide is armor (p. 28).
func (e *exchange) ruinArmor() {
	const burned = "Hide ruined"
	victim := e.defender.sheet
	if victim.Armor.Points(false) > 0 {
		victim.Armor, _ = gear.ParseArmor(table.None)
		e.remark("%s's armor is ruined", e.defender.Name)
	}
	if hide := victim.Kind().Hide; hide > 0 && !slices.Contains(victim.Effects.Names(), burned) {
		loss := table.Modifier{Aspect: table.OnArmor, Amount: -hide, Except: []string{harm.Magic}}
		e.inflict(e.defender, table.Effect{Name: burned, Modifiers: table.Modifiers{loss}})
		e.remark("%s's hide is ruined", e.defender.Name)
	}
}

// ruin is what acid does to armor, and a salamander to a plain weapon.
func (e *exchange) ruin(hit harm.Hit) {
	if e.weapon.Corrosive && e.Level < table.Critical {
		e.ruinArmor()
	}
	plain := e.weapon.Family != gear.Natural && e.Damage()-hit.Enchanted > meltsAbove
	switch {
	case !plain || !e.defender.sheet.Kind().Has(creatures.Molten):
	case hit.Enchanted > 0 && e.dice("melt").Roll(6) < hit.Enchanted:
	case e.weapon.IsMissile():
		// Missiles are not counted, so the sheet loses nothing.
		e.remark("%s's missile melts", e.attacker.Name)
	default:
		e.melt()
	}
}

func (e *exchange) melt() {
	e.attacker.lose(e.weapon.Name, true)
	e.melted = true
	e.remark("%s's %s melts", e.attacker.Name, e.weapon.Name)
}
