package sorcery

import (
	"cmp"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Devote sacrifices Power towards having a saint as patron, and no more than is still owed.
func Devote(r *sheet.Rite, saint schools.Saint, power int) error {
	s := r.Sheet
	owed := saint.Power - s.Saints[saint.Name]
	switch school := s.College(); {
	case owed <= 0:
		return refusal.Newf("%s is %s's patron already. /sorcery invoke calls for the blessing.", saint.Name, r.Who.Name)
	case school.Name != "" && !slices.Contains(school.Saints, saint.Name) && !r.ByGM:
		return refusal.Newf("%s does not follow %s.", school.Name, saint.Name)
	}
	power = min(power, owed)
	if err := casting.Undisturbed(r.Who); err != nil {
		return err
	}
	if err := casting.Sacrifice(r, power); err != nil {
		return err
	}
	if s.Saints == nil {
		s.Saints = map[string]int{}
	}
	s.Saints[saint.Name] += power
	if power < owed {
		r.Announce("%s prays to %s, who asks %d more Power.", r.Who.Name, saint.Name, owed-power)
	} else {
		r.Announce("%s is now %s's patron saint.", saint.Name, r.Who.Name)
	}
	return nil
}

// Invoke calls for a patron's blessing, which nothing dispels. Metal is the weapon or location for a saint who needs one.
func Invoke(r *sheet.Rite, saint schools.Saint, metal string) error {
	s := r.Sheet
	if s.Saints[saint.Name] < saint.Power {
		return refusal.Newf("%s is not %s's patron: that takes %d Power, with /sorcery saint.", saint.Name, r.Who.Name, saint.Power)
	}
	until, err := r.ParseDuration(saint.Lasts)
	if err != nil {
		return err
	}
	effect := table.Effect{Name: saint.Name + "'s Blessing", Modifiers: slices.Clone(saint.Modifiers), Until: until, Note: saint.Note}
	if saint.DoublesMetal {
		if err := doubleMetal(s, metal, &effect); err != nil {
			return err
		}
	}
	if err := casting.Able(r.Who); err != nil {
		return err
	}
	if slices.ContainsFunc(s.Effects, func(old table.Effect) bool { return old.Name == effect.Name && old.Note == effect.Note }) {
		return refusal.Newf("%s has that blessing already.", r.Who.Name)
	}
	r.Announce("%s has %s, %s.", r.Who.Name, effect.Name, until)
	r.Figured(r.Who, "", effect.Note)
	if r.Who.InFight() {
		cost := table.Modifiers{{Aspect: table.OnActions, Amount: -1}}
		if err := s.Effects.Add(table.Effect{Name: "Calling on a saint", Until: r.AfterRounds(1), Modifiers: cost}); err != nil {
			return err
		}
	}
	if err := casting.Sacrifice(r, 1); err != nil {
		return err
	}
	return s.Effects.Add(effect)
}

func doubleMetal(s *sheet.Sheet, query string, effect *table.Effect) error {
	doubled := map[string]table.Modifier{}
	var pieces []string
	add := func(name string, aspect table.Aspect, points int) {
		if points > 0 {
			pieces, doubled[name] = append(pieces, name), table.Modifier{Aspect: aspect, Amount: points, On: []string{name}}
		}
	}
	for _, weapon := range s.Arms() {
		add(weapon.Name, table.ParryArmor, weapon.ArmorPoints)
	}
	for _, location := range s.Anatomy().Locations {
		add(location.Name, table.OnArmor, s.Worn(location))
	}
	if query == "" || len(pieces) == 0 {
		return refusal.Newf("Name one piece with armor points, as in on:head. %s has: %s.", s.Name, cmp.Or(names.Or(pieces), "none"))
	}
	piece, err := names.Match("piece of metal", query, pieces)
	effect.Modifiers, effect.Note = append(effect.Modifiers, doubled[piece]), "doubles the armor points of the "+piece
	return err
}
