package quests

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// What a point of will is worth (p. 128).
const (
	spellPoints = 21
	magicPoints = 85
	hardToUse   = -5
)

// willPrefix starts the name of an effect that lasts the scene.
const willPrefix = "Will for "

// rollMore adds one roll to however many a skill or a characteristic already gets, and never a second.
func rollMore(s *sheet.Sheet, query string) (string, error) {
	if query == "" {
		return "", refusal.Newf("Name the type of roll, as in /quest will use:best of two for:Sword Attack.")
	}
	ability, tag, err := typeOfRoll(s, query)
	if err != nil {
		return "", err
	}
	oneMore := table.Modifiers{{Aspect: skills.OneMore, On: []string{tag}}}
	effect := table.Effect{Name: fmt.Sprintf("%s%.50s", willPrefix, ability.Name), Modifiers: oneMore}
	if slices.Contains(s.Effects.Names(), effect.Name) {
		return "", refusal.Newf("Will adds only one roll to %s, and %s has that for this scene (p. 128).", ability.Name, s.Name)
	}
	rolls := 1
	if ability.Modifiers.Has(table.BestOfTwo) {
		rolls = 2
	}
	if tries, has := ability.Modifiers.Find(skills.Tries); has {
		rolls *= tries.Amount
	}
	return fmt.Sprintf("keeps the best of %d rolls of %s, until the scene ends", rolls+1, ability.Name), s.Effects.Add(effect)
}

// typeOfRoll finds a skill, a characteristic or the roll to stay up, and the tag by which a modifier reaches it.
func typeOfRoll(s *sheet.Sheet, query string) (ability table.Ability, tag string, err error) {
	if _, stands := names.Exact(query, []string{"incapacitation", "stay up", "staying up", "stand"}); stands {
		return table.Ability{Name: "staying up", Modifiers: s.Modifiers("stand")}, "stand", nil
	}
	ability, err = table.FindAbility(s, query)
	return ability, ability.Name, err
}

func regainSpells(s *sheet.Sheet) (string, error) {
	regained := theism.Restore(s, spellPoints, func(sheet.DivineSpell) bool { return true })
	if len(regained) == 0 {
		return "", refusal.Newf("%s has no spent spell to regain.", s.Name)
	}
	return "regains " + strings.Join(regained, ", "), nil
}

// regainPoints fills a sorcerer only as far as they can hold, since it regains what was spent.
func regainPoints(s *sheet.Sheet) (string, error) {
	gained := s.GainMagicPoints(magicPoints, s.FullMagicPoints())
	if gained == 0 {
		return "", refusal.Newf("%s has no magic points to regain.", s.Name)
	}
	return "regains " + sorcery.MagicPoints(gained), nil
}

// learn starts a skill or a spell that is not to be had otherwise, and is for ever harder to use.
func learn(s *sheet.Sheet, query string) (string, error) {
	if query == "" {
		return "", refusal.Newf("Name the skill or the spell, as in /quest will use:learn for:Dragon Speech.")
	}
	name, err := names.Tidy("skill", query)
	spell, _ := spells.Shelf.Get(s.Homebrew, name)
	name = cmp.Or(spell.Name, s.UsualName(name))
	_, known := names.Exact(name, s.SkillNames())
	_, inborn := table.CharacteristicNamed(name)
	switch {
	case err != nil:
		return "", err
	case known || inborn || slices.ContainsFunc(s.Spells, func(held sheet.DivineSpell) bool { return held.Name == name }):
		return "", refusal.Newf("%s already has %s.", s.Name, name)
	case len(s.Skills) >= table.MaxSkills:
		return "", table.ErrTooManySkills
	case spell.Kind == spells.Divine:
		if err := s.CheckKnowable(name); err != nil {
			return "", err
		}
		err = s.AddSpell(sheet.DivineSpell{Name: name})
	case spell.Kind == spells.Sorcery:
		err = sorcery.Teach(s, name)
	default:
		table.Rate(s, name, s.Ability(name).Level)
	}
	if err != nil {
		return "", err
	}
	penalty := table.Modifiers{{Aspect: table.OnSkill, Amount: hardToUse, On: []string{name}}}
	err = s.Effects.Add(table.Effect{Name: fmt.Sprintf("Legendary %.50s", name), Modifiers: penalty})
	return fmt.Sprintf("learns %s, which is always used at %d", name, hardToUse), err
}
