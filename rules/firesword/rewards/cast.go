package rewards

import (
	"cmp"
	"slices"

	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// castAll refuses only if none of the spells is of any use.
func (u *use) castAll() (last error) {
	if u.Becomes != "" && u.Target == nil {
		// Its spirit comes out, and has yet to be set on anyone.
		return nil
	}
	if u.Use.Modifiers.Has(spirits.Dread) {
		u.dispossess()
		return nil
	}
	worked := false
	for _, name := range u.Spells {
		spell, _ := spells.Shelf.Get(u.sheet.Homebrew, name)
		if err := u.cast(spell, u.Skill); err != nil {
			last = err
		} else {
			worked = true
		}
	}
	if worked {
		return nil
	}
	return last
}

// dispossess sets its drinker's Power against a foe who is named, or else against a possessor. No foe gets the Dread (p. 12).
func (u *use) dispossess() {
	isFoe := u.subject.Side != u.User.Side
	drinker := u.subject
	if isFoe {
		drinker = u.User
	}
	for _, name := range u.Spells {
		if spell, _ := spells.Shelf.Get(u.sheet.Homebrew, name); spell.IsHostile() == isFoe {
			if len(spell.Affects) > 0 {
				spell.Affects = append(slices.Clip(spell.Affects), string(creatures.Spirit))
			}
			// Dread is of use even where the spell is of none.
			_ = u.cast(spell, cmp.Or(u.Skill, sheet.Of(drinker).Characteristics[table.Power]))
		}
	}
	u.subject = drinker
}

// cast rolls at a skill or, with none, lets the spell take hold as if cast by whoever stored it, or with its user's Power.
func (u *use) cast(spell spells.Spell, skill int) error {
	deity, err := u.deity(spell)
	if err != nil {
		return err
	}
	if u.kind.Prayer > 0 && spell.Name == spells.Prayer {
		return u.burn(deity)
	}
	if spell.Gift != nil && spell.Gift.Others && u.subject == u.User {
		return refusal.Newf("%s needs someone else to use it on: /item use item:%[1]s target:NAME", u.item.Name)
	}
	act := casting.Act{
		Caster: u.User, Spell: spell, Effect: u.Effect, Source: cmp.Or(u.origin.Deity, deity),
		Ability: table.Ability{Name: u.item.Name, Level: cmp.Or(skill, u.origin.Lore, u.sheet.Characteristics[table.Power])},
	}
	u.fit(&act)
	if u.kind.Subject == anyDisease && u.item.Subject != anyDisease {
		act.Against = u.item.Subject
	}
	if u.Target != nil {
		act.Targets = []*table.Combatant{u.Target}
	} else if spell.IsHostile() && !spell.Anywhere {
		return refusal.Newf("%s needs someone to use it on: /item use item:%[1]s target:NAME", u.item.Name)
	}
	if until, err := clockOf(u.Rite, u.subject).ParseDuration(u.Lasts); err == nil && u.Lasts != "" {
		act.Until = &until
	}
	release := casting.Bestow
	if skill > 0 {
		release = casting.Release
	}
	outcome, err := release(u.Fight, act, u.Source)
	for _, step := range outcome.Account {
		step.Outcome = false
		u.Account = append(u.Account, step)
	}
	u.narrow(spell)
	return err
}

// burn leaves a stick's Prayer ready for the episode. One that was found with its deity named keeps to that (p. 148).
func (u *use) burn(deity string) error {
	if u.item.Subject != "" {
		deity = u.item.Deity
	}
	effect := table.Effect{Name: names.Numbered("Burned incense", u.sheet.Effects.Names()), Until: table.Expiry{Episode: true}}
	effect.Modifiers = table.Modifiers{{Aspect: sheet.Incensed, Name: deity}}
	u.Say("%s has 1 more Prayer to %s in this episode, for /magic pray or the prayer option of /cast.", u.User.Name, deity)
	return u.sheet.Effects.Add(effect)
}

// fit puts a spell on the weapon that is named. An item that only helps with a spell adds to its user's own skill (p. 153).
func (u *use) fit(act *casting.Act) {
	spell := &act.Spell
	if u.Primes && slices.Contains(u.sheet.Weapons, u.kind.Weapon) {
		act.With = u.kind.Weapon
	}
	if spell.Kind != spells.Sorcery || u.Stores {
		return
	}
	if len(spell.Weapons) > 0 && len(u.kind.Only) > 0 {
		spell.Weapons = names.Distinct(slices.Concat(u.kind.Only, u.suitedWeapons()))
	}
	if len(spell.Weapons) > 0 {
		act.With = u.For
	}
	skill, known := u.sheet.SorcerySkill(spell.Name)
	if known && u.Skill > 0 && u.item.Effects.Bearing(spell.Name, casting.CastTag).Has(table.OnSkill) {
		act.Ability = u.sheet.Ability(skill, casting.CastTag, string(spell.Kind), spell.Name)
	}
}

// deity is the user's first, unless they name another for a divine spell (p. 149).
func (u *use) deity(spell spells.Spell) (string, error) {
	if u.For == "" || u.Stores || spell.Kind != spells.Divine {
		return u.sheet.Membership("").Deity, nil
	}
	return u.namedDeity()
}

// namedDeity is one of the user's own, or else any of the campaign's.
func (u *use) namedDeity() (string, error) {
	own := prose.Each(u.sheet.Cults(), func(member sheet.Membership) string { return member.Deity })
	return names.Match("deity", u.For, own, names.Distinct(prose.Each(cults.Shelf.All(u.sheet.Homebrew), cults.Cult.Worships)))
}

// narrow holds the spell of an item that is put on one sort of thing to that sort (p. 149).
func (u *use) narrow(spell spells.Spell) {
	for _, effect := range *u.subject.Effects() {
		if len(u.kind.Only) == 0 || effect.Name != spell.Name || sheet.WeaponUnder(effect) != "" {
			continue
		}
		for at, modifier := range effect.Modifiers {
			effect.Modifiers[at].On = narrowed(modifier.On, u.kind.Only)
		}
	}
}

// suitedWeapons names those of the subject's that the item can be put on.
func (u *use) suitedWeapons() (suited []string) {
	for _, weapon := range sheet.Of(u.subject).Armament() {
		tags := weapon.Tags()
		if _, listed := sheet.Of(u.subject).Weapon(weapon.Name); !listed {
			// It strikes like a sword.
			tags = append(tags, gear.Swords)
		}
		if sort := (table.Modifier{On: u.kind.Only}); sort.Bears(tags) {
			suited = append(suited, weapon.Name)
		}
	}
	return suited
}
