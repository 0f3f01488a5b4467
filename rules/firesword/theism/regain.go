package theism

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const (
	ceremony     = "Ceremony"
	templeBonus  = 10
	largestSpell = 3
)

// A Form is a way to regain spells (p. 53).
type Form string

// The forms. The usual one is the worshipper's own ceremony, or a service.
const (
	ByCeremony   Form = "ceremony"
	InTemple     Form = "temple"
	ByMeditation Form = "meditation"
)

// A Devotion is one attempt to regain spells.
type Devotion struct {
	// Deity and Spell can be empty. The Spell comes first among those that the roll is good for.
	Deity, Spell string
	Form         Form
	// Leader has led a service today. One who can lead, and names nobody, leads their own.
	Leader *table.Combatant
	// Ground is the size of the Sanctify on it, where neither of them bears one.
	Ground int
	// Check takes a Power check for a critical, in place of all the spells.
	Check bool
}

// Regain makes a worshipper's attempt of the day (p. 53), and returns the spells that it brings back.
func Regain(r *sheet.Rite, who *table.Combatant, d Devotion) (regained []string, err error) {
	s := sheet.Of(who)
	settleLinks(r.Fight)
	d.Deity, err = d.deity(s, r.Now)
	if err != nil {
		return nil, err
	}
	if err := d.check(who, r.Now); err != nil {
		return nil, err
	}
	s.WorshipOn(r.Now.DayNumber(), d.Deity).Tried = true
	bonus, held, err := d.prepare(r, who)
	if err != nil {
		return nil, err
	}
	if held {
		power := s.Ability(table.Power.Name(), "regain", d.Deity)
		roll := ritual.Try(r, who, table.Attempt{Ability: power, Modifiers: append(bonus, d.sanctity(who)...)})
		regained = d.reward(s, roll)
		if roll.Succeeded() && len(regained) == 0 {
			r.Say("A spell of 2 points takes a roll above %d, and one of 3 above %d. A temple service or Sanctify helps.",
				eachPoint, 2*eachPoint)
		}
	}
	if d.Form != ByMeditation && !slices.ContainsFunc(r.Account, func(step table.Step) bool { return step.Takes > 0 }) {
		r.TellTime("The rite", worshipTime)
	}
	liftDarkness(r, who, regained...)
	lapseLoans(r, who, regained...)
	remindToCast(r, s, regained...)
	settleLinks(r.Fight)
	if len(regained) == 0 {
		r.Conclude("%s regains nothing from %s today.", who.Name, d.Deity)
	} else {
		r.Conclude("%s regains %s.", who.Name, strings.Join(regained, ", "))
	}
	return regained, nil
}

// remindToCast is for a spell that was up by itself when it was learned, and is not when it is regained (p. 61).
func remindToCast(r *sheet.Rite, s *sheet.Sheet, regained ...string) {
	for _, name := range regained {
		if spell, _ := spells.Shelf.Get(s.Homebrew, name); spell.CastWhenLearned && !slices.Contains(s.Effects.Names(), name) {
			r.Say("It does nothing until it is up: /cast spell:%s", name)
		}
	}
}

// deity is the one that is named, or the spell's, or else the first that has something to give today.
func (d Devotion) deity(s *sheet.Sheet, now table.GameTime) (string, error) {
	if d.Spell != "" {
		open := claims(s, d.Deity)
		at := slices.IndexFunc(open, func(spell claim) bool { return spell.Name == d.Spell })
		if at < 0 {
			return "", refuseUnspent(s, d.Spell)
		}
		if open[at].Own() {
			return s.DeityOf(open[at].DivineSpell), nil
		}
	}
	deity := s.Membership("").Deity
	for _, member := range s.Cults() {
		if member.Initiated() && CanRegain(s, member.Deity) && (d.Leader == nil || Leads(d.Leader, member.Deity)) {
			deity = member.Deity
			if !s.WorshipOn(now.DayNumber(), deity).Tried {
				break
			}
		}
	}
	return cmp.Or(d.Deity, deity), nil
}

func (d Devotion) check(who *table.Combatant, now table.GameTime) error {
	s := sheet.Of(who)
	switch member := s.Membership(d.Deity); {
	case member.Rank == "" && len(s.Spells) == 0 && s.UsesMagicPoints():
		return refusal.Newf("%s has no divine spells. Magic points return by themselves, as the GM moves /campaign time.", who.Name)
	case member.Rank == "":
		return refusal.Newf("%s must be an initiate of the cult to regain its spells. See /magic join.", who.Name)
	case !member.Initiated():
		return refusal.Newf("An adherent cannot regain spells. An initiate can do it for %s, with /magic pray.", who.Name)
	case s.WorshipOn(now.DayNumber(), d.Deity).Tried:
		return refusal.Newf("%s has already tried to regain spells from %s today. "+
			"The next try is after sunrise, once the GM moves /campaign time.", who.Name, d.Deity)
	case s.SpellList(true) == "" && !CanRegain(s, ""):
		return refusal.Newf("%s has no spent spell to regain. /magic show lists those that are ready.", who.Name)
	case !CanRegain(s, d.Deity):
		return refusal.Newf("%s has no spell of %s that can be regained.", who.Name, d.Deity)
	case d.Form != ByMeditation:
		return ritual.Undisturbed(who)
	case !cults.Of(s.Homebrew, d.Deity).Meditates:
		return refusal.Newf("The cult of %s does not regain spells by meditation.", d.Deity)
	default:
		return ritual.Able(who)
	}
}

// prepare is all that comes before the Power roll.
func (d Devotion) prepare(r *sheet.Rite, who *table.Combatant) (bonus table.Modifiers, held bool, err error) {
	switch {
	case d.Form == InTemple && d.Leader != nil && !sheet.Of(d.Leader).Holds(d.Deity, sheet.Priest):
		return nil, false, refusal.Newf("%s is no priest of %s. Leave out leader if the temple's own priest leads.", d.Leader.Name, d.Deity)
	case d.Form == InTemple:
		r.AskGM("This takes a priest who leads a service in a temple.")
		return bonus.With(table.OnSkill, "temple service", templeBonus), true, nil
	case d.Form == ByMeditation:
		return nil, ritual.Roll(r, who, "Meditation", "regain", d.Deity).Succeeded(), nil
	case d.Leader != nil || Leads(who, d.Deity):
		return attend(r, who, cmp.Or(d.Leader, who), d.Deity)
	default:
		return nil, ritual.Roll(r, who, ceremony, "regain", d.Deity).Succeeded(), nil
	}
}

// reward restores what a Power roll is good for. A critical that brings back every spell gives no check besides.
func (d Devotion) reward(s *sheet.Sheet, roll *table.Roll) (regained []string) {
	switch {
	case !roll.Succeeded():
		return nil
	case roll.Level == table.Success:
		return restoreOne(s, d.Deity, d.Spell, min(largestSpell, 1+max(0, roll.Value-1)/eachPoint))
	}
	next := func() []string { return restoreOne(s, d.Deity, d.Spell, largestSpell) }
	regained = next()
	if roll.Level == table.Special {
		return append(regained, next()...)
	}
	roll.EarnsCheck = d.Check || !CanRegain(s, d.Deity)
	if !roll.EarnsCheck {
		for more := next(); len(more) > 0; more = next() {
			regained = append(regained, more...)
		}
	}
	return regained
}
