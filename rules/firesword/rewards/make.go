package rewards

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func (i Item) give(r *sheet.Rite, who *table.Combatant, prize table.Prize) (err error) {
	s, copies := sheet.Of(who), prize.Count
	r.Announce("%s gets %s", who.Name, prize.Label())
	if settled := i.settleSubject(s, prize); settled != prize.Subject {
		prize.Subject, prize.Name = settled, nameWith(i.Name, prize.Of)
	}
	made := i.make(s, prize)
	if i.stacks() && !prize.Lasting {
		made.Count, copies = prize.Count, 1
	}
	if i.Use != nil && !i.Crystal {
		r.Say("To use it: /item use %s", prize.Name)
	}
	if !i.stacks() {
		r.Refer(i.Entry)
	}
	for range copies {
		parcel := Parcel{Item: made}
		if i.Lends != "" {
			parcel.Spell = &sheet.DivineSpell{Name: i.Lends}
		}
		if i.Spirit != nil {
			parcel.Spirit, err = i.summon(r, s, prize)
			if err != nil {
				return err
			}
		}
		if err := parcel.HandTo(r, who); err != nil {
			return err
		}
	}
	return nil
}

// settleSubject takes the GM's word for a speciality, an open skill or an entry's stand-in for a deity.
func (i Item) settleSubject(s *sheet.Sheet, prize table.Prize) string {
	skill, _ := skills.Shelf.Get(s.Homebrew, prize.Subject)
	switch {
	case prize.Of == "" || prize.Subject == "":
		return prize.Subject
	case skill.Speciality != "":
		return specialised(prize.Subject, prize.Of)
	case i.Use == nil || slices.Contains([]string{anySkill, anySpell, gmSkill, gmSpell, anyDisease}, prize.Subject):
		return prize.Of
	default:
		return prize.Subject
	}
}

// stacks is true of doses, which do nothing until they are used up.
func (i Item) stacks() bool { return i.Use.wearsOut() && i.Charges == 0 && i.Prayer == 0 && !i.acts() }

func (w Worn) acts() bool {
	return len(w.Modifiers)+len(w.Each)+len(w.Bears) > 0 || w.Crystal || w.Doubles || w.Feature || w.Spirit != nil ||
		w.Weapon+w.Armor+w.Lends != ""
}

func (i Item) make(s *sheet.Sheet, prize table.Prize) sheet.Item {
	made := sheet.Item{Name: prize.Name, Value: prize.Value, Note: i.measure(prize), Prayer: i.Prayer, MagicPoints: i.MagicPoints}
	made.Find = sheet.Find{
		Kind: i.Name, Subject: prize.Subject, Amount: prize.Amount, Charges: i.Charges, Lasting: prize.Lasting, Doubles: i.Doubles,
	}
	// Two of a kind do no more than one.
	if own := scaled(i.Modifiers, i.Each, prize.Amount); len(own) > 0 {
		for at := range own {
			own[at].On = about(prize.Subject, own[at].On)
		}
		made.Effects = table.Effects{{Name: prize.Name, Modifiers: own, Group: i.Name, Magic: table.Magic{Points: prize.Amount}}}
		if own.Has(sheet.MagicStorage) {
			// But stores of magic points add up (p. 153).
			made.Effects[0].Group = ""
		}
	}
	for _, name := range i.Bears {
		made.Effects = append(made.Effects, i.permanent(s, name, prize))
	}
	return made
}

// permanent is a spell as the item keeps it up. With no caster, it has no skill to resist with.
func (i Item) permanent(s *sheet.Sheet, name string, prize table.Prize) table.Effect {
	spell, _ := spells.Shelf.Get(s.Homebrew, name)
	working := spells.Working{Effect: cmp.Or(i.Effect, prize.Amount)}
	if spell.Kind == spells.Divine && prize.Subject != "" {
		working.Source, working.CultSkills = prize.Subject, s.CultSkills(prize.Subject)
	}
	effect := spell.Effect(working)
	effect.Name = spell.Name + " (" + i.Name + ")"
	if len(effect.Name) > names.MaxLength {
		effect.Name = spell.Name
	}
	effect.EndsOn, effect.Uses = nil, 0
	if i.Effect > 0 {
		effect.Magic.Power = prize.Amount
	}
	effect.Modifiers = slices.DeleteFunc(effect.Modifiers, isResistWith)
	if len(i.Only) > 0 {
		// It is no rival to the same spell on anything else.
		effect.Group = i.Name + prize.Subject
		for at := range effect.Modifiers {
			effect.Modifiers[at].On = narrowed(effect.Modifiers[at].On, about(prize.Subject, i.Only))
		}
	}
	return effect
}

// narrowed is the tags of what has one of the first, if there are any, and one of the second.
func narrowed(tags, only []string) (both []string) {
	if len(tags) == 0 {
		return only
	}
	for _, tag := range tags {
		both = append(both, prose.Each(only, func(other string) string { return other + "+" + tag })...)
	}
	return both
}

func scaled(fixed, each table.Modifiers, amount int) table.Modifiers {
	all := slices.Clone(fixed)
	for _, modifier := range each {
		modifier.Amount = min(max(modifier.Amount*amount, -table.MaxLevel), table.MaxLevel)
		all = append(all, modifier)
	}
	return all
}

func about(subject string, tags []string) []string {
	return prose.Each(tags, func(tag string) string { return strings.ReplaceAll(tag, subjectMark, subject) })
}

// summon gives a fetish its spirit, which already heeds whoever holds it.
func (i Item) summon(r *sheet.Rite, s *sheet.Sheet, prize table.Prize) (*sheet.Spirit, error) {
	p := *i.Spirit
	if i.Amount == "" && i.AmountOf == "" {
		// An amount that the entry does not roll is the GM's word.
		p.Power = cmp.Or(prize.Amount, p.Power)
	}
	spirit := &sheet.Spirit{Bond: cmp.Or(p.Bond, sheet.InFetish), Mastered: true, Found: true, Service: p.Service}
	spirit.Being = sheet.Being{Name: prize.Name, Power: cmp.Or(p.Power, prize.Amount), Skills: maps.Clone(p.Skills)}
	if p.AsBearer {
		spirit.Power = s.Characteristics[table.Power]
	}
	kind, err := kinds.Shelf.Match(s.Homebrew, "type of spirit", p.Type)
	if err != nil {
		return nil, err
	}
	return spirit, spirits.Draw(&spirit.Being, kind, "", r.Source)
}
