package spirits

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A Way is how a spirit is brought to serve (pp. 20, 39).
type Way string

// The ways. Only checks buy lasting support.
const (
	ByChecks   Way = "checks"
	ByDuel     Way = "duel"
	ByLore     Way = "tradition lore"
	ByRhetoric Way = "rhetoric"
	ByCharm    Way = "charm"
)

const (
	traditionLore = "Tradition Lore"
	proudSkill    = 30
	charmPenalty  = 10
)

// Bargain tries one way with a summoned spirit. A duel can also master one that already serves.
func Bargain(f *table.Fight, who *table.Combatant, spirit *sheet.Spirit, way Way, source dice.Source) (table.Account, error) {
	b := &bout{fight: f, source: source}
	if err := cmp.Or(able(who), negotiable(who, spirit, way)); err != nil {
		return nil, err
	}
	if way == ByChecks {
		spirit.Bond, spirit.Called, spirit.Owed = sheet.Pact, 1, Price(sheet.Of(who), spirit)
		b.account.Say("%s", cmp.Or(Terms(sheet.Of(who), spirit), "It asks no checks."))
		b.account.AskGM("It lends its skills and magic where the risk to it is small, grants minor and major requests, " +
			"and defends its master. One with unusual powers may cost more.")
		return b.conclude("%s makes a pact with %s", who.Name, spirit.Name), nil
	}
	won, err := b.persuade(who, spirit, way)
	if way == ByRhetoric {
		b.account.AskGM("Words reach a spirit only in spirit speech, unless it shares a language and can make itself heard (p. 35).")
	}
	switch {
	case err != nil:
		return nil, err
	case !won:
		spirit.Tried = append(spirit.Tried, string(way))
		return b.conclude("%s is unmoved", spirit.Name), nil
	}
	spirit.Mastered = spirit.Mastered || way == ByDuel
	if spirit.Bond != sheet.Summoned {
		return b.conclude("%s will now attack at %s's command", spirit.Name, who.Name), nil
	}
	spirit.Bond = sheet.Obliging
	return b.conclude("%s will serve %s until the episode ends", spirit.Name, who.Name), nil
}

func negotiable(who *table.Combatant, spirit *sheet.Spirit, way Way) error {
	switch {
	case slices.Contains(spirit.Tried, string(way)):
		return refusal.Newf("%s has already failed with %s in this episode.", way.Title(), spirit.Name)
	case way == ByDuel && (spirit.Mastered || spirit.Bond == sheet.Fetch || spirit.Bond.Cult()):
		return refusal.Newf("%s needs no duel: it already heeds %s.", spirit.Name, who.Name)
	case way == ByDuel:
		return atLeisure(who, "A duel for mastery")
	case spirit.Bond.Lasts() || (spirit.Bond == sheet.Obliging && way != ByChecks):
		return refusal.Newf("%s already serves %s.", spirit.Name, who.Name)
	case way == ByChecks:
		return WouldAlly(who, spirit.Kind(sheet.Of(who).Homebrew))
	}
	return nil
}

// WouldAlly refuses someone whom a type of spirit will not join for good (pp. 42-43, 47).
func WouldAlly(who *table.Combatant, kind kinds.Kind) error {
	switch {
	case kind.Has(kinds.Aloof):
		return refusal.Newf("No %s allies with one person (p. %d).", kind.Name, kind.Page)
	case kind.Has(kinds.Proud) && !isMighty(sheet.Of(who)):
		return refusal.Newf("%s allies only with someone who has a skill of %d in magic or combat (p. %d).",
			kind.Name, proudSkill, kind.Page)
	}
	return nil
}

func isMighty(own *sheet.Sheet) bool {
	return slices.ContainsFunc(own.SkillNames(), func(name string) bool {
		skill, _ := skills.Lookup(own.Homebrew, name)
		return own.Skills[name] >= proudSkill && (skill.Category == "magic" || skill.Category == "combat" || own.IsSorcerySkill(name))
	})
}

func Ways(who *table.Combatant, spirit *sheet.Spirit) []Way {
	return slices.DeleteFunc([]Way{ByChecks, ByDuel, ByLore, ByRhetoric, ByCharm}, func(way Way) bool {
		_, unlearned := trained(who, traditionLore)
		hopeless := (way == ByLore && unlearned != nil) || (way == ByCharm && sheet.Of(who).Charm() <= charmPenalty)
		return hopeless || negotiable(who, spirit, way) != nil
	})
}

// Title names a way that takes a roll.
func (w Way) Title() string {
	return map[Way]string{ByDuel: "Duel", ByLore: traditionLore, ByRhetoric: "Rhetoric", ByCharm: "Charm"}[w]
}

func (b *bout) persuade(who *table.Combatant, spirit *sheet.Spirit, way Way) (bool, error) {
	switch way {
	case ByDuel:
		shaman := &contender{Combatant: who}
		d := fightOut(shaman, servant(who, spirit), b.source)
		b.account.Add(d.steps)
		return d.winner == shaman, nil
	case ByCharm:
		face, needed := b.source.Roll(20), sheet.Of(who).Charm()-charmPenalty
		b.account.Figured(who, who.Name, fmt.Sprintf("d20 %d against Charm − %d = %d", face, charmPenalty, needed))
		return face <= needed, nil
	default:
		skill, err := trained(who, way.Title())
		return err == nil && b.roll(who, table.Attempt{Ability: skill}).Succeeded(), err
	}
}
