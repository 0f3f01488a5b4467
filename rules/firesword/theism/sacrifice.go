package theism

import (
	"cmp"
	"slices"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	// eachPoint of a spell after the first adds so much resistance to learning and to regaining it (pp. 52-53).
	eachPoint = 5
	// reluctance is the penalty for an unsuitable spell (p. 52), and for an adherent (p. 121).
	reluctance = -10
)

// A Permission is the GM's word on a spell that the temple's list or the character's titles do not settle (p. 52).
type Permission string

const (
	Suitable   Permission = "suitable"
	Unsuitable Permission = "unsuitable"
)

// An Offering is a spell that a character means to sacrifice for.
type Offering struct {
	Spell spells.Spell
	// Temple is empty for the first of their cults that offers the spell.
	Temple     cults.Cult
	Permission Permission
	// For is a priest who is given the Prayer (p. 123), or nil.
	For *table.Combatant
	// Fit is someone who could have one of the titles that the spell is kept for, which is as good as having it (p. 52).
	Fit bool
}

// Sacrifice rolls for a divine spell (pp. 52-53). Only a success costs Power.
func Sacrifice(r *sheet.Rite, who *table.Combatant, o Offering) (learned bool, err error) {
	s, spell := sheet.Of(who), o.Spell
	o.Temple = o.templeFor(s)
	deity, before := o.Temple.Worships(), s.Characteristics[table.Power]
	attempt := o.attempt(s.Ability(s.CultLore(deity), "sacrifice"))
	if !s.Membership(deity).Initiated() {
		attempt.Modifiers = attempt.Modifiers.With(table.OnSkill, "adherent", reluctance)
	}
	if err := cmp.Or(ritual.Undisturbed(who), o.check(who), ritual.Practised(who, attempt)); err != nil {
		return false, err
	}
	roll := *ritual.Try(r, who, attempt)
	if !roll.Succeeded() {
		r.Conclude("%s does not grant %s. %s loses no Power.", deity, spell.Name, who.Name)
		return false, nil
	}
	gainer := cmp.Or(o.For, who)
	ritual.Sacrifice(who, spell.Cost)
	r.Conclude("%s gains %s from %s.", gainer.Name, spell.Name, deity)
	ritual.TellPower(r, who, before)
	if o.takesFavor(s) {
		s.DivineFavor -= spell.Favors
		r.Say("That takes %d divine favor.", spell.Favors)
	}
	o.askGM(r)
	gained := sheet.DivineSpell{Name: spell.Name, Deity: deity, Given: o.For != nil}
	if spell.CastWhenLearned && !slices.Contains(s.Effects.Names(), spell.Name) {
		effect := spell.Effect(spells.Working{Skill: attempt.Ability.Level, Source: deity})
		effect.Magic.Caster, effect.Magic.Value, effect.Magic.Power = who.Name, roll.Value, s.Characteristics[table.Power]
		if err := s.Effects.Add(effect); err != nil {
			return false, err
		}
		gained.Spent = true
		r.Say("It is cast at once, and stays up until it is needed.")
	}
	return true, sheet.Of(gainer).AddSpell(gained)
}

func (o Offering) templeFor(s *sheet.Sheet) cults.Cult {
	if o.Temple.Name != "" {
		return o.Temple
	}
	return cults.Of(s.Homebrew, s.DeityOf(sheet.DivineSpell{Name: o.Spell.Name}))
}

func (o Offering) attempt(lore table.Ability) table.Attempt {
	attempt := table.Attempt{Ability: lore}
	if o.Spell.Cost > 1 {
		attempt.Resistance = new(eachPoint * (o.Spell.Cost - 1))
	}
	if o.Permission == Unsuitable {
		attempt.Modifiers = attempt.Modifiers.With(table.OnSkill, string(Unsuitable), reluctance)
	}
	return attempt
}

// takesFavor is true of someone whom only the deity's favor opens the spell to (pp. 62, 67).
func (o Offering) takesFavor(s *sheet.Sheet) bool {
	return o.Spell.Favors > 0 && o.Permission == "" && !o.Fit && !s.Qualifies(o.Temple.Worships(), o.Spell.Only)
}

func (o Offering) askGM(r *sheet.Rite) {
	if o.Spell.IfLearned != "" {
		r.AskGM("%s", o.Spell.IfLearned)
	}
	r.AskGM("This takes a temple, or other ground that is sanctified for good%s.", prose.If(o.Spell.Cost > 1, " with Sanctify III"))
}

func (o Offering) check(who *table.Combatant) error {
	s, deity := sheet.Of(who), o.Temple.Worships()
	return cmp.Or(checkWorshipper(s.Name, s.Membership(""), s.Membership(deity), deity), checkGround(&o.Temple, &o.Spell),
		sheet.Of(cmp.Or(o.For, who)).CheckKnowable(o.Spell.Name), o.checkPermission(s), o.checkGift(), table.Afford(who, o.Spell.Cost))
}

func checkWorshipper(name string, main, here sheet.Membership, deity string) error {
	switch {
	case main.Rank == "":
		return refusal.Newf("%s belongs to no cult. Start with /magic join.", name)
	case deity == "":
		return refusal.Newf("%s has no Cult Lore to say which cult is meant. Start with /magic join.", name)
	case here.Rank == "":
		return refusal.Newf("%s is not in the cult of %s. Start with /magic join %s.", name, deity, deity)
	case main.Rank == sheet.Champion && main.Deity != deity:
		return refusal.Newf("A champion of %s takes no other deity's magic.", main.Deity)
	}
	return nil
}

func checkGround(temple *cults.Cult, spell *spells.Spell) error {
	switch {
	case temple.Forbids(spell.Name):
		return refusal.Newf("%s forbids %s.", temple.Name, spell.Name)
	case temple.Shrine && spell.Cost > 1:
		return refusal.Newf("The ground of %s is holy enough only for spells of 1 point.", temple.Name)
	}
	return nil
}

// checkPermission refuses what only the GM can allow.
func (o Offering) checkPermission(s *sheet.Sheet) error {
	switch name := o.Spell.Name; {
	case o.Permission != "":
		return nil
	case o.takesFavor(s) && s.DivineFavor < o.Spell.Favors:
		return refusal.Newf("%s is only for a %s, or for %d divine favor. If %s qualifies, the GM can add allow:suitable.",
			name, o.Spell.KeptFor(), o.Spell.Favors, s.Name)
	case !o.takesFavor(s) && !o.Fit && !s.Qualifies(o.Temple.Worships(), o.Spell.Only):
		return refusal.Newf("%s is only for a %s. If %s qualifies, the GM can add allow:suitable.", name, o.Spell.KeptFor(), s.Name)
	case !o.Temple.Offers(name) && name != spells.Prayer:
		return refusal.Newf("%s does not offer %s: see /magic cult %[1]s. The GM can add allow:suitable, or allow:unsuitable for −10.",
			o.Temple.Name, name)
	}
	return nil
}

func (o Offering) checkGift() error {
	if o.For == nil {
		return nil
	}
	priest, deity := sheet.Of(o.For), o.Temple.Worships()
	if o.Spell.Name != spells.Prayer || !priest.Holds(deity, sheet.Priest) {
		return refusal.Newf("Only Prayer can be sacrificed for on another's behalf, and only for a priest of %s.", deity)
	}
	// The priest's sacrifices to any deity count (p. 123).
	given, sacrificed := 0, 0
	for _, spell := range priest.Spells {
		if spell.Given {
			given++
		} else if spell.Own() {
			sacrificed += priest.CostOf(spell)
		}
	}
	if given >= sacrificed {
		return refusal.Newf("%s can be given no more Prayer than they have sacrificed Power themself.", o.For.Name)
	}
	return nil
}

// Offered lists the spells that a character can sacrifice for in their cults without asking the GM.
func Offered(s *sheet.Sheet) (offered []string) {
	members := s.Cults()
	for _, member := range members {
		temple := cults.Of(s.Homebrew, member.Deity)
		if checkWorshipper(s.Name, members[0], member, temple.Worships()) != nil {
			continue
		}
		qualifies := s.Qualifier(temple.Worships())
		for _, spell := range spells.Meant(s.Homebrew, append(slices.Clip(temple.Spells), spells.Prayer)) {
			if qualifies(spell.Only) && checkGround(&temple, spell) == nil && s.CheckKnowable(spell.Name) == nil {
				offered = append(offered, spell.Name)
			}
		}
	}
	return names.Distinct(offered)
}
