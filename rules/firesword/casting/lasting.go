package casting

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func (w *work) working(bearer *table.Combatant) spells.Working {
	s := sheet.Of(bearer)
	cultSkills := sheet.Of(w.Caster).CultSkills(w.Source)
	if len(cultSkills) == 0 {
		cultSkills = s.CultSkills(w.Source)
	}
	return spells.Working{
		Effect: w.Effect, Skill: w.Ability.Level, Source: w.Source, CultSkills: cultSkills,
		Champion: s.Holds("", sheet.Champion), Layman: s.IsLayman(),
	}
}

// settle leaves the spell's own effect on a target.
func (w *work) settle(m *mark) {
	if w.Spell.Probes() && !w.given {
		m = &mark{Combatant: w.Caster, attack: m.attack}
	}
	working := w.working(m.Combatant)
	if limit := w.Spell.PlainMost; limit > 0 && w.Effect > limit && m.attack.Level < table.Special && !w.given {
		working.Effect = limit
		w.Account.Figured(w.Caster, "", fmt.Sprintf("Without a special, only %d points count.", limit))
	}
	effect := w.Spell.Effect(working)
	if w.onlyShrouds(m) {
		effect.Modifiers = effect.Modifiers.Of(spells.Shrouded)
	}
	// The choice has been checked.
	choice, _ := w.choice()
	effect.Modifiers = append(effect.Modifiers, choice.Modifiers...)
	if loan := w.loan(m.Combatant); loan.Amount > 0 {
		effect.Modifiers = append(effect.Modifiers, loan, table.Modifier{Aspect: skills.Lent, Amount: loan.Amount, On: loan.On})
		w.Account.Figured(m.Combatant, "", fmt.Sprintf("%s %+d", loan.On[0], loan.Amount))
	}
	effect.Until = w.expiry(m, w.Spell.Lasts, true)
	if w.Spell.Subject && w.With != "" {
		effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: subject, Name: w.With})
	}
	w.confine(m.Combatant, &effect)
	w.keepEarlier(m.Combatant, &effect)
	w.makeWay(m.Combatant, effect)
	w.renewTries(m.Combatant)
	if m.ID == 0 && effect.Until.Round > 0 && effect.Modifiers.Has(table.BestOfTwo) {
		countDeeds(&effect)
	}
	for at, modifier := range effect.Modifiers {
		if modifier.Aspect == spells.OnRegeneration && m.attack.Level < table.Special {
			effect.Modifiers[at].Amount = min(modifier.Amount, sheet.Of(m.Combatant).Characteristics[table.Power])
		}
	}
	w.bear(m, effect, w.Spell.Lasting)
}

func (w *work) bear(m *mark, effect table.Effect, lasting spells.Lasting) {
	own := strings.HasPrefix(effect.Name, w.Spell.Name)
	effect.Until = w.expiry(m, lasting.Lasts, own || w.isReplacedBy(effect))
	magic := &effect.Magic
	magic.Caster, magic.Backing, magic.Value = w.partnerOf(m).Name, w.Backing, m.attack.Value+w.Spell.Subtle*w.Subtlety
	if w.partnerOf(m) != w.Caster {
		magic.Linker = w.Caster.Name
	}
	if ongoingOf(m.Combatant, effect, true).isDue() {
		magic.Round = w.fight.Round
		if w.Spell.Kind == spells.Divine && lasting.Escape != nil && w.fight.Phase == table.DeclarePhase {
			// This round is the one that the victim is sure to lose (p. 66).
			magic.Round--
		}
	}
	magic.Power, magic.SecretFigures = sheet.Of(w.Caster).Characteristics[table.Power], w.Caster.Side != table.Party
	switch w.Spell.Stands {
	case spells.AtSkill:
		magic.Value = w.Ability.Level
	case spells.AtPower:
		magic.Value = magic.Power
	case spells.AtHide:
		magic.Value = sheet.Of(w.Caster).Ability("Hide").Level
	}
	if w.Innate && (own || (lasting.Escape == nil && len(lasting.Contests) == 0)) {
		magic.Spell = ""
	}
	if !w.add(m.Combatant, effect) {
		return
	}
	m.Back = m.Back && !effect.Modifiers.Has(spells.Berserk)
	about := lasting.Note
	if own {
		about = w.describe(magic.Effect)
	}
	if len(lasting.Contests) > 0 {
		about = strings.TrimSpace(about + " /magic defy rolls against it.")
	}
	if own && len(w.Affected) > 0 {
		// It has been said for an earlier target.
		about = ""
	}
	w.Account.Figured(m.Combatant, m.Name+": "+effect.Name+", "+effect.Until.String(), about)
}

// isReplacedBy is true of a sorcery spell's rider that takes its place, and so lasts as long as the caster paid for.
func (w *work) isReplacedBy(effect table.Effect) bool {
	return w.Spell.Kind == spells.Sorcery &&
		slices.ContainsFunc(w.Spell.Riders, func(rider spells.Rider) bool { return rider.Replaces && rider.Name == effect.Name })
}

func (a *Act) describe(effect int) string {
	switch spell := a.Spell; {
	case a.alone:
		return "For the caster alone. " + spell.Summary
	case spell.Unit != "":
		return fmt.Sprintf("Effect %d (%s each). %s", effect, spell.Unit, spell.Summary)
	case effect > 1:
		return fmt.Sprintf("%d points. %s", spell.Points(effect), spell.Summary)
	default:
		return spell.Summary
	}
}

func (w *work) add(who *table.Combatant, effect table.Effect) bool {
	err := who.Effects().Add(effect)
	if err != nil {
		w.tell(who, "does not get %s. %v", effect.Name, err)
	}
	return err == nil
}

// loan is what the bearer gains in one of the caster's specialities: the one that is named, or else the one with most to gain.
// Its level is the lower of the caster's, and the bearer's best of that skill (p. 70).
func (w *work) loan(bearer *table.Combatant) (best table.Modifier) {
	from, to, ceiling := sheet.Of(w.Caster), sheet.Of(bearer), 0
	for name, level := range to.Skills {
		if table.BaseSkill(name) == w.Spell.Lends {
			ceiling = max(ceiling, level)
		}
	}
	for _, name := range from.SkillNames() {
		wanted := table.BaseSkill(name) == w.Spell.Lends && (w.With == "" || len(names.Suggest(w.With, []string{name}, 1)) > 0)
		if gain := min(from.Skills[name], ceiling) - skills.Known(to.Ability(name)); wanted && gain > best.Amount {
			best = table.Modifier{Aspect: table.OnSkill, Amount: gain, On: []string{name}}
		}
	}
	return best
}

// expiry is when something that lasts so long ends on a target. What the caster paid for counts only for the spell's own effect.
func (w *work) expiry(m *mark, lasts string, own bool) table.Expiry {
	switch {
	case own && w.Until != nil:
		return *w.Until
	case lasts != spells.DarkMoon:
	case m.attack.Level >= table.Critical && m.defence.Level <= table.Success, m.attack.Level == table.Special && !m.defence.Succeeded():
		return table.Expiry{}
	default:
		return table.Expiry{Time: w.fight.Now.NextMonth()}
	}
	clock := *w.fight
	lingers := own && w.Spell.Damage != nil && w.Spell.Damage.Lingers
	if m.ID == 0 {
		// Outside a fight, the rounds are the first of any that begins in this episode.
		clock.Round = 1
	}
	if m.ID == 0 || w.Spell.Swift || lingers {
		clock.Phase = table.DeclarePhase
	}
	// Spell.Check has made sure that it can be read.
	until, _ := clock.ParseDuration(lasts)
	if own && w.Spell.RoundCost > 0 {
		until = clock.AfterRounds(max(1, w.Rounds))
	} else if until.Round > 0 && w.Spell.Stackable {
		until.Round += w.Effect - 1
	}
	return until
}

// outlasts reports whether a ends after b. It compares only game time, and the zero Expiry never ends.
func outlasts(a, b table.Expiry) bool {
	return b != table.Expiry{} && (a == table.Expiry{} || a.Time > b.Time)
}

// borne lists each casting that is up on someone once, whatever riders it has left.
func borne(who *table.Combatant) (all table.Effects) {
	for _, effect := range sheet.Of(who).Influences() {
		if effect.Magic.Spell != "" && !slices.ContainsFunc(all, func(listed table.Effect) bool { return isSameCasting(listed, effect) }) {
			all = append(all, effect)
		}
	}
	return all
}

// isPermanent is true of the spell of a title or an item, which can only be held down for a while.
func isPermanent(who *table.Combatant, spell table.Effect) bool {
	return !slices.Contains(who.Effects().Names(), spell.Name)
}

// end takes a spell off someone, but for any casting of it that is maintained.
func end(who *table.Combatant, spell table.Effect) (account table.Account) {
	who.Effects().Remove(func(effect table.Effect) bool {
		return isSameCasting(effect, spell) && !sorcery.IsKept(effect)
	})
	account.Figured(who, who.Name+": "+spell.Magic.Spell+" ends.", "")
	return account
}

func suppress(who *table.Combatant, spell table.Effect, until table.Expiry) (account table.Account) {
	held := table.Effect{Name: spell.Name + " suppressed", Until: until, Magic: table.Magic{Suppresses: spell.Name}}
	if err := who.Effects().Add(held); err != nil {
		account.Figured(who, err.Error(), "")
		return account
	}
	account.Figured(who, who.Name+": "+spell.Magic.Spell+" is down "+until.String()+".", "")
	return account
}

func tagged(bearer *table.Combatant, tag string) func(table.Effect) bool {
	return func(effect table.Effect) bool { return slices.Contains(spellOf(bearer, effect).Tags, tag) }
}
