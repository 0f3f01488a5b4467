// Package spirits is chapter IV of Fire and Sword: spirits and shamanism.
package spirits

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/table"
)

const (
	latency = table.Day
	// midnight is counted from sunrise.
	midnight = 18 * table.Hour
)

var Hooks = table.Hooks{
	Phase: Tag, Due: due, Resolve: resolve,
	EpisodeEnds: endEpisode, TimePasses: passTime, NextMoment: nextOutbreak, SessionEnds: takeUpkeep,
}

func endEpisode(f *table.Fight, who *table.Combatant, _ dice.Source) table.Account {
	b, own := &bout{fight: f}, sheet.Of(who)
	own.Engagements = nil
	for _, p := range slices.Clone(own.Possessions) {
		if p.Manner == kinds.Voluntary || p.Kind(own.Homebrew).Has(kinds.Fleeting) {
			b.leave(who, p)
		}
	}
	for _, spirit := range slices.Clone(own.Spirits) {
		if !spirit.Bond.Cult() {
			b.fade(spirit.Name, spirit.Kind(own.Homebrew))
		}
		if !spirit.Bond.Lasts() {
			part(own, spirit)
			b.account.Say("%s departs", spirit.Name)
			continue
		}
		spirit.Called, spirit.CastIn, spirit.Tried = 0, 0, nil
		if spirit.Away != nil && spirit.Away.Until.Episode {
			b.endWait(who, spirit)
		}
	}
	return b.account
}

func (b *bout) endWait(master *table.Combatant, spirit *sheet.Spirit) {
	spirit.Away.Until = table.Expiry{}
	if spirit.Away.Summon != "" {
		b.account.Say("%s can summon %s again", master.Name, spirit.Name)
		return
	}
	spirit.Away = nil
	b.account.Say("%s serves %s again", spirit.Name, master.Name)
}

// nextOutbreak is when the first of someone's disease spirits has done its work.
func nextOutbreak(f *table.Fight, who *table.Combatant) (next table.GameTime) {
	own := sheet.Of(who)
	for _, p := range own.Possessions {
		due := max(p.Since+latency, f.Now+table.Minute)
		if p.Manner != kinds.Voluntary && p.Kind(own.Homebrew).Has(kinds.Infectious) && (next == 0 || due < next) {
			next = due
		}
	}
	return next
}

func passTime(f *table.Fight, who *table.Combatant, since table.GameTime, source dice.Source) table.Account {
	b, own := &bout{fight: f, source: source}, sheet.Of(who)
	for _, spirit := range own.Spirits {
		if spirit.Away != nil && spirit.Away.Until.Passed(f.Now) {
			b.endWait(who, spirit)
		}
		if f.Now.DayNumber() > since.DayNumber() {
			spirit.Drained = 0
		}
		if spirit.Bond.Cult() || spirit.Kind(own.Homebrew).Has(kinds.Renews) {
			spirit.Spent = spirit.Spent[min(len(spirit.Spent), f.Now.DayNumber()-since.DayNumber()):]
		}
	}
	b.harbor(who, since)
	return b.account
}

// harbor lets someone's possessors do what time brings.
func (b *bout) harbor(who *table.Combatant, since table.GameTime) {
	f, own := b.fight, sheet.Of(who)
	nightFell := (f.Now + table.Day - midnight).DayNumber() > (since + table.Day - midnight).DayNumber()
	outdone := table.Filter(own.Possessions, func(p *sheet.Possession) bool { return own.Strongest(p.Type) != p })
	for _, p := range slices.Clone(own.Possessions) {
		kind := p.Kind(own.Homebrew)
		isRipe := kind.Has(kinds.Infectious) && f.Now >= p.Since+latency
		switch {
		case own.Lifeless():
			b.leave(who, p)
		case p.Manner == kinds.Voluntary:
		case isRipe && slices.Contains(outdone, p):
			// The host suffers only the strongest of a type (p. 38).
			b.leave(who, p)
		case isRipe:
			b.breakOut(who, p, kind.Form(p.Form).Name)
		case nightFell && isHealed(own, p):
			b.account.Say("%s has a nightmare at midnight", who.Name)
			b.account.Add(Rematch(f, who, p, b.source))
		}
	}
}
