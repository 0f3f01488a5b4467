package spirits

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const (
	summonersEdge  = 5
	hardPenalty    = -10
	callingRounds  = 8
	leastProudKind = 27
)

// IsShaman reports whether a character holds the title (p. 123).
func IsShaman(own *sheet.Sheet) bool {
	return slices.ContainsFunc(own.HeldTitles(), func(held titles.Held) bool { return held.Name == "Shaman" })
}

// summoning returns the skill of someone who has the time to use it.
func summoning(who *table.Combatant) (table.Ability, error) {
	skill, err := trained(who, "Summoning")
	return skill, cmp.Or(err, atLeisure(who, "A summoning of eight hours"))
}

// Summon calls a new spirit, and tries to overcome it (p. 20). One whose Power is left to the dice has no more than the skill.
func Summon(f *table.Fight, who *table.Combatant, kind kinds.Kind, spirit *sheet.Spirit, modifiers table.Modifiers,
	source dice.Source) (table.Account, error) {
	skill, err := summoning(who)
	if err != nil {
		return nil, err
	}
	own, least := sheet.Of(who), 1
	if kind.Has(kinds.Proud) {
		least = leastProudKind
	}
	if wanted := max(spirit.Power, least); wanted > skill.Level {
		return nil, refusal.Newf("%s's Summoning of %d cannot call a spirit of Power %d (p. 20).", who.Name, skill.Level, wanted)
	}
	if err := Draw(&spirit.Being, kind, spirit.Size, source); err != nil {
		return nil, err
	}
	if held := min(max(spirit.Power, least), skill.Level); held != spirit.Power {
		spirit.Power, spirit.Size = held, ""
	}
	spirit.Bond = sheet.Summoned
	if err := welcome(own, spirit); err != nil {
		return nil, err
	}
	b := &bout{fight: f, source: source}
	call := b.roll(who, table.Attempt{Ability: skill, Modifiers: modifiers.With(table.OnSkill, "to overcome", summonersEdge)})
	mood := "is willing to bargain"
	if !call.Beats(b.rollPlain(Servant(who, spirit), power)) {
		spirit.Bond, mood = sheet.Resentful, "resents it"
	}
	b.account.TellTime("The summoning", summoningTime)
	b.referTerms(own, spirit, call)
	b.refer(kind, false)
	b.warnShaman(own, kind)
	return b.conclude("%s summons %s, of Power %d, which %s", who.Name, spirit.Name, spirit.Power, mood), nil
}

// referTerms puts before the GM the guidelines of p. 20 that are not the shaman's ways to bargain.
func (b *bout) referTerms(own *sheet.Sheet, spirit *sheet.Spirit, call table.Roll) {
	const powerPerPrayer = 5
	switch {
	case call.Level == table.Fumble:
		b.account.AskGM("On a fumble, something too great to be summoned may come instead, and angry (p. 20).")
	case spirit.Bond == sheet.Summoned && !IsShaman(own):
		b.account.AskGM("Its Size and skills may be no higher than the Summoning, and a kind foreign to the summoner's magic is at -10.")
		b.account.AskGM("For a service it usually asks a sorcerer for %d magic points, or a theist for %s. "+
			"A shaman may offer to awaken a beast (p. 20).", spirit.Power, prose.Count(max(1, spirit.Power/powerPerPrayer), "Prayer"))
	}
}

// Recall summons a spirit that someone already has: under its pact, out of a host, from banishment, or to renew its spells.
// Host is whom it was sent into, if they can still be found.
func Recall(f *table.Fight, who *table.Combatant, spirit *sheet.Spirit, host *table.Combatant, modifiers table.Modifiers,
	source dice.Source) (table.Account, error) {
	b, away := &bout{fight: f, source: source}, spirit.Away
	switch {
	case able(who) != nil:
		return nil, able(who)
	case away != nil && away.Until != table.Expiry{}:
		return nil, refusal.Newf("%s is %s, and cannot be summoned before that is over.", spirit.Name, away)
	case away == nil && spirit.Bond == sheet.Pact && spirit.Called == 0:
		spirit.Called = 1
		b.refer(spirit.Kind(sheet.Of(who).Homebrew), false)
		if who.ID != 0 {
			spirit.Called = f.Round + callingRounds
			return b.conclude("%s calls %s, which arrives in round %d", who.Name, spirit.Name, spirit.Called), nil
		}
		return b.conclude("%s comes at %s's call, and stays for the episode", spirit.Name, who.Name), nil
	case away == nil && (len(spirit.Spent)+spirit.Drained == 0 || !spirit.Bond.Lasts()):
		return nil, refusal.Newf("%s is already at hand. To summon another of its type, give that one a name.", spirit.Name)
	case away == nil || away.Summon != "":
		if came, err := b.callBack(who, spirit, modifiers); err != nil || !came {
			return b.conclude("%s does not come", spirit.Name), err
		}
		spirit.Spent, spirit.Drained = nil, 0
	}
	spirit.Away = nil
	if spirit.Bond == sheet.Pact {
		spirit.Called = 1
	}
	if host != nil {
		for _, p := range slices.Clone(sheet.Of(host).Possessions) {
			if SentBy(who, spirit)(p) {
				b.leave(host, p)
			}
		}
	}
	if spirit.Addled {
		b.account.Say("It is addled, and needs Cure Madness.")
	}
	return b.conclude("%s is back with %s", spirit.Name, who.Name), nil
}

func SentBy(master *table.Combatant, spirit *sheet.Spirit) func(*sheet.Possession) bool {
	return func(p *sheet.Possession) bool { return p.Master == master.Name && p.Name == spirit.Name }
}

func (b *bout) callBack(who *table.Combatant, spirit *sheet.Spirit, modifiers table.Modifiers) (bool, error) {
	skill, err := summoning(who)
	if err != nil {
		return false, err
	}
	attempt := table.Attempt{Ability: skill, Modifiers: modifiers}
	switch {
	case spirit.Away == nil:
	case spirit.Away.Summon == string(table.Easy):
		attempt.Difficulty = table.Easy
	case spirit.Away.Summon == hard:
		attempt.Modifiers = modifiers.With(table.OnSkill, "lost between the planes", hardPenalty)
	}
	came := b.roll(who, attempt).Succeeded()
	b.account.TellTime("The summoning", summoningTime)
	return came, nil
}

// Unleash turns a resentful spirit on its summoner, whose sheet it leaves (p. 20).
func Unleash(summoner *table.Combatant, spirit *sheet.Spirit) *sheet.Possession {
	part(sheet.Of(summoner), spirit)
	return &sheet.Possession{Being: spirit.Being, Known: true}
}

const summoningTime = 8 * table.Hour
