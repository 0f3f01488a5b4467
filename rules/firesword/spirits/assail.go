package spirits

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/table"
)

// assail fights whoever stands between an attacker and its target, and then the target.
func (b *bout) assail(attacker *contender, target *table.Combatant, message string) Result {
	if quarry := attacker.quarry(target); quarry != nil {
		quarry.Known = quarry.Known || attacker.Side == table.Party
		return b.rest(attacker, b.dislodge(attacker, target, quarry))
	}
	if attacker.servant != nil && attacker.kind().Has(kinds.Healer) && person(target).embodied() {
		b.account.Announce("%s finds no spirit in %s", attacker.Name, target.Name)
		return Result{Ending: Unfought}
	}
	own := sheet.Of(target)
	isRival := func(spirit *sheet.Spirit) bool { return spirit.Type == attacker.kind().Rival && spirit.Fit() }
	if at := slices.IndexFunc(own.Spirits, isRival); at >= 0 {
		return b.rest(attacker, b.settle(attacker, servant(target, own.Spirits[at]), ""))
	}
	if b.isFrightened(attacker, target) || !b.grasps(attacker, target) {
		return Result{Ending: Unfought}
	}
	champion, err := Serving(b.fight, target, own.Tactics.Champion)
	if own.Tactics.Champion != "" && err == nil && champion != attacker.servant && !hasWithdrawn(champion) && b.release(target, champion) {
		b.account.Say("%s stands before %s", champion.Name, target.Name)
		shield := servant(target, champion)
		if d := b.settle(attacker, shield, ""); d.winner != attacker {
			return b.rest(shield, d)
		}
	}
	return b.rest(attacker, b.settle(attacker, person(target), message))
}

// dislodge fights a possessor. A healer that drives out a disease spirit cures its disease too (p. 45).
func (b *bout) dislodge(attacker *contender, host *table.Combatant, p *sheet.Possession) *duel {
	defender := possessor(host, p)
	d := b.settle(attacker, defender, "")
	disease := defender.kind().Form(p.Form).Name
	heals := attacker.kind().Has(kinds.Healer) && defender.kind().Has(kinds.Infectious)
	if d.winner == attacker && heals && slices.Contains(health.Ailments(host), disease) {
		b.account.Add(health.Cure(b.fight, host, disease))
	}
	return d
}

// rest sends a victorious spirit back to its fetish for the episode (p. 36).
func (b *bout) rest(c *contender, d *duel) Result {
	inFetish := c.servant != nil && c.servant.Bond == sheet.InFetish && c.servant.Away == nil && c.servant.Strikes == ""
	staysOut := c.kind().Has(kinds.Infectious) || c.kind().Has(kinds.Tireless) || (inFetish && c.servant.Guards)
	if d.winner == c && inFetish && !staysOut && slices.Contains(sheet.Of(c.master).Spirits, c.servant) {
		c.servant.Away = &sheet.Absence{Why: "resting", Until: b.after(0)}
		b.account.Say("%s returns to its fetish for the rest of the episode", c.Name)
	}
	return d.Result
}

// roam is for a bound disease spirit, which never goes back to its fetish unless it is summoned (p. 44).
func (b *bout) roam(c *contender) {
	if c.servant == nil || c.servant.Bond != sheet.InFetish || !c.kind().Has(kinds.Infectious) {
		return
	}
	c.servant.Away = cmp.Or(c.servant.Away, &sheet.Absence{Why: "roaming", Until: b.after(0)})
	c.servant.Away.Summon = cmp.Or(c.servant.Away.Summon, string(table.Normal))
}

// grasps gets past an Absence of the Spirit (p. 88) and, for a spirit that has the skill, its own Manifestation (p. 16).
func (b *bout) grasps(attacker *contender, target *table.Combatant) bool {
	if ward, _ := sheet.Of(target).Modifiers(Tag).Find(Absence); ward.Amount >= 5 {
		face, protects := b.source.Roll(6), 2+min(ward.Amount/5, 3)
		b.account.Figured(target, ward.Name, fmt.Sprintf("d6 %d, which protects on %d or less", face, protects))
		if face <= protects {
			b.conclude("%s cannot grasp the spirit of %s", attacker.Name, target.Name)
			return false
		}
	}
	skill, _ := trained(attacker.Combatant, "Manifestation")
	if skill.Unlearned || !person(target).embodied() {
		return true
	}
	manifests := b.roll(attacker.Combatant, table.Attempt{Ability: skill}).Beats(b.roll(target, againstManifesting(attacker, target)))
	if !manifests {
		b.conclude("%s fails to manifest against %s", attacker.Name, target.Name)
	}
	return manifests
}

// againstManifesting is Power or, against a shaman's spirit, the Cult Lore of a Shield if that is higher (p. 39).
func againstManifesting(attacker *contender, target *table.Combatant) table.Attempt {
	own := sheet.Of(target)
	ability := own.Ability(power)
	shield, shielded := own.Modifiers("resist").Find(spells.ResistWith)
	if shielded && attacker.servant != nil && shield.Amount > ability.Level {
		ability = table.Ability{Name: shield.Name, Level: shield.Amount, Modifiers: own.WillForLore()}
	}
	return table.Attempt{Ability: ability}
}

// settle fights one duel, and applies what comes of it.
func (b *bout) settle(attacker, defender *contender, message string) *duel {
	b.rouse(attacker, defender)
	d := fightOut(attacker, defender, b.source)
	b.account.Add(d.steps)
	switch {
	case d.Ending == Withdrawal && d.loser == attacker:
		b.withdraw(attacker, defender)
	case d.Ending == Withdrawal:
		b.withdraw(defender, attacker)
	case d.Ending == StandOff:
	case d.winner == attacker && attacker.takesOver(defender):
		b.enter(attacker, defender.Combatant, message, d.dominance)
	default:
		b.suffer(d)
	}
	return d
}

// rouse ends what lasts until its bearer is attacked. One under City Harmony still only defends for a round (pp. 58, 73).
func (b *bout) rouse(attacker, defender *contender) {
	defender.peaceable = len(defender.Effects().BearingOn(spells.Peaceable)) > 0
	b.account.Add(sheet.Resent(defender.Combatant, attacker.Combatant))
	b.account.Ends(defender.Combatant, defender.Effects().Notice(table.Attacked))
}

// takesOver reports whether a winner possesses the loser. The spirit of an object does so only to its user (p. 47).
func (c *contender) takesOver(loser *contender) bool {
	staysIn := c.servant != nil && c.kind().Has(kinds.Indwelling) && loser.Combatant != c.master
	return c.possesses() && loser.embodied() && !staysIn
}
