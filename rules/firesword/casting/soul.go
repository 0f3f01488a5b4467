package casting

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// badInitiate is what Soul Sight shows of someone who has broken faith (pp. 58, 69, 73).
const badInitiate = "Bad initiate"

// hasBrokenFaith looks for that effect, with the deity in brackets. One that names no deity counts with all.
func hasBrokenFaith(who *table.Combatant, deity string) bool {
	return slices.ContainsFunc(sheet.Of(who).Influences().Names(), func(name string) bool {
		return names.Same(name, badInitiate) || names.Same(name, badInitiate+" ("+deity+")")
	})
}

func (l look) life() string {
	switch {
	case l.sheet.Kind().Has(creatures.Undead):
		return "is undead"
	case l.sheet.Lifeless():
		return "is dead"
	default:
		return "is living"
	}
}

func (l look) world() string {
	if l.isOtherworldly() {
		return "is of another world"
	}
	return "is of this world"
}

func (l look) isAffiliationHidden() bool {
	tags := []string{prose.If(!l.bySoul, spells.MagicalSight), prose.If(l.sheet.Membership(l.deity).Rank != "", ownCult)}
	return l.bears(hidesAffiliation) && !l.sheet.Modifiers(tags...).Has(showsAffiliation)
}

// sourceOf is the deity or school behind a spell, unless that would give away its caster's hidden cult (p. 68).
func (l look) sourceOf(magic table.Magic) string {
	for _, caster := range everyone(l.fight) {
		l.target, l.sheet = caster, sheet.Of(caster)
		if caster.Name == magic.Caster && magic.Kind == string(spells.Divine) && l.isAffiliationHidden() {
			return ""
		}
	}
	return magic.Source
}

// memberships are those that magic can see.
func (l look) memberships() []sheet.Membership {
	if l.isAffiliationHidden() {
		return nil
	}
	return l.sheet.Cults()
}

func (l look) pantheon() string {
	own := cults.Of(l.sheet.Homebrew, l.deity).Pantheon
	within := func(member sheet.Membership) bool { return cults.Of(l.sheet.Homebrew, member.Deity).Pantheon == own }
	if slices.ContainsFunc(l.memberships(), within) {
		return "worships in the pantheon"
	}
	return "shows no tie to the pantheon"
}

func (l look) standing() string {
	member := l.sheet.Membership(l.deity)
	isFaithless := hasBrokenFaith(l.target, l.deity) && !l.isAffiliationHidden()
	if !slices.Contains(l.memberships(), member) {
		return cmp.Or(prose.If(isFaithless, "shows as a bad initiate of the cult"), "shows no rank in the cult")
	}
	standing := cmp.Or(prose.If(isFaithless, "bad"), "good")
	return fmt.Sprintf("is %s, in %s standing, with about %d points of its magic", member, standing, (l.sheet.DivinePoints(l.deity)+2)/5*5)
}

func (l look) needs() string {
	maddening := table.Effects(table.Filter(borne(l.target), tagged(l.target, "madness")))
	needs := slices.Concat(prose.Given(prose.If(l.sheet.Fall != nil, "a fresh injury")), health.Ailments(l.target), maddening.Spells())
	if l.sheet.Condition.WorseThan(sheet.Healthy) {
		needs = append([]string{string(l.sheet.Condition)}, needs...)
	}
	return cmp.Or(prose.Optional("needs healing: %s", strings.Join(names.Distinct(needs), ", ")), "needs no healing")
}
