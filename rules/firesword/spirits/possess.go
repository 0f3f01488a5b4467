package spirits

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Possess puts a spirit into someone without a fight, as when they do not resist (p. 47).
func Possess(f *table.Fight, host *table.Combatant, p *sheet.Possession, source dice.Source) (table.Account, error) {
	spirit := possessor(host, p)
	if !spirit.possesses() {
		return nil, refusal.Newf("%s cannot possess anyone unbidden (p. %d).", p.Name, spirit.kind().Page)
	}
	if err := checkMessage(spirit.kind(), p.Message); err != nil {
		return nil, err
	}
	b, dominance := &bout{fight: f, source: source}, 0
	if spirit.kind().Has(kinds.Devouring) {
		dominance = source.Roll(spirit.dominanceDie())
	}
	b.enter(spirit, host, p.Message, dominance)
	b.refer(spirit.kind(), !p.Evident())
	return b.account, nil
}

// dreamWords is the longest message of a dream or a nightmare (pp. 44, 46).
const dreamWords = 30

func checkMessage(kind kinds.Kind, message string) error {
	if count := len(strings.Fields(message)); kind.Has(kinds.Dreamt) && count > dreamWords {
		return refusal.Newf("A dream carries at most %d words (p. %d), and that message has %d.", dreamWords, kind.Page, count)
	}
	return nil
}

// enter is a spirit's possession of someone whom it has beaten (p. 38).
func (b *bout) enter(spirit *contender, host *table.Combatant, message string, dominance int) {
	own, kind := sheet.Of(host), spirit.kind()
	p := &sheet.Possession{Being: *spirit.being, Manner: kind.Possesses, Message: message, Since: b.fight.Now}
	p.Skills, p.Form = maps.Clone(p.Skills), kind.Form(p.Form).Name
	if faces := kind.Form(p.Form).Faces; len(faces) > 0 {
		p.Form = faces[b.source.Roll(len(faces))-1]
	}
	if spirit.servant != nil {
		p.Master, p.Known = spirit.master.Name, spirit.Side == table.Party
	} else {
		p.Known = spirit.possession.Known
	}
	switch {
	case kind.Has(kinds.Devouring):
		b.tellOf(p, "%s eats the memories of %s, and leaves", p.Name, host.Name)
		b.devour(host, dominance)
		return
	case len(own.Possessions) >= table.MaxListed:
		b.tellOf(p, "%s finds no room in %s", p.Name, host.Name)
		return
	case p.Manner == kinds.Dominant && !b.usurp(host, p):
		return
	}
	own.Possessions = append(own.Possessions, p)
	b.tellOf(p, "%s is possessed by %s (%s)", host.Name, p.Name, prose.Join(", ", string(p.Manner), p.Form))
	if p.Manner == kinds.Dominant {
		b.account.Confide("%s now does as the spirit wills: their player's orders are refused, and you give them", host.Name)
	}
	if kind.Has(kinds.Felling) {
		own.Down = true
		b.account.Announce("%s is incapacitated by pain, and walking wounded until it ends", host.Name)
	}
	b.afflict(host, p)
	if spirit.servant != nil {
		leaveFor(sheet.Of(spirit.master), spirit.servant, host)
	}
}

// tellOf gives news of a possessor, which is the GM's alone until it has been seen.
func (b *bout) tellOf(p *sheet.Possession, format string, args ...any) {
	b.account = append(b.account, table.Step{Text: fmt.Sprintf(format, args...), Outcome: true, Secret: !p.Evident()})
}

// leaveFor notes that a servant is inside someone. A passion is then past its master's control (p. 48).
func leaveFor(master *sheet.Sheet, spirit *sheet.Spirit, host *table.Combatant) {
	switch kind := spirit.Kind(master.Homebrew); {
	case kind.Has(kinds.Indwelling):
	case kind.Has(kinds.Compelling) || !spirit.Bond.Lasts():
		part(master, spirit)
	case kind.Has(kinds.Felling):
		spirit.Away = &sheet.Absence{Why: "away", Host: host.Name}
	default:
		spirit.Away = &sheet.Absence{Why: "away", Host: host.Name, Summon: string(table.Normal)}
	}
}

// curse is the condition that a possessor would bring its host down to, if they are not there already.
func curse(host *sheet.Sheet, p *sheet.Possession) (sheet.Condition, bool) {
	condition := sheet.Condition(p.Kind(host.Homebrew).Form(p.Form).Condition)
	return condition, condition.WorseThan(cmp.Or(host.Condition, sheet.Healthy)) && host.Strongest(p.Type) == p
}

// disability is one that a possessor would give its host, and that they do not have (p. 43).
func disability(host *sheet.Sheet, p *sheet.Possession) (name string, due bool) {
	name = p.Kind(host.Homebrew).Form(p.Form).Disability
	hasRoom := len(host.Afflictions) < table.MaxListed
	return name, name != "" && hasRoom && !slices.Contains(host.Afflictions, name) && host.Strongest(p.Type) == p
}

// isHealed reports whether a host is rid of what a possessor did to them.
func isHealed(host *sheet.Sheet, p *sheet.Possession) bool {
	_, better := curse(host, p)
	_, whole := disability(host, p)
	return better || whole || p.Eased
}

func (b *bout) afflict(host *table.Combatant, p *sheet.Possession) {
	own := sheet.Of(host)
	if p.Eased {
		p.Eased = false
		b.account.Announce("%s is mad again", host.Name)
	}
	if name, due := disability(own, p); due {
		own.Afflictions = append(own.Afflictions, name)
		b.account.Announce("%s is %s", host.Name, name)
	}
	if condition, worse := curse(own, p); worse {
		b.account.Add(health.SetCondition(b.fight, host, condition))
	}
}

// usurp has a newcomer fight any spirit that already rules the host (p. 38), and reports whether the place is free.
func (b *bout) usurp(host *table.Combatant, newcomer *sheet.Possession) bool {
	own := sheet.Of(host)
	at := slices.IndexFunc(own.Possessions, func(p *sheet.Possession) bool { return p.Manner == kinds.Dominant })
	if at < 0 {
		return true
	}
	ruler := own.Possessions[at]
	challenger, holder := possessor(host, newcomer), possessor(host, ruler)
	challenger.Name, holder.Name = "The new "+newcomer.Name, ruler.Name
	d := fightOut(challenger, holder, b.source)
	b.account.Add(d.steps.KeepSecret())
	if d.winner == challenger {
		own.Possessions = slices.Delete(own.Possessions, at, at+1)
	}
	return d.winner == challenger
}

// devour takes points from the best skills, one at a time (p. 46). It draws lots only where the order matters.
func (b *bout) devour(host *table.Combatant, points int) {
	own := sheet.Of(host)
	had := maps.Clone(own.Skills)
	for ; points > 0 && len(had) > 0; points-- {
		top := slices.Max(slices.Collect(maps.Values(own.Skills)))
		tied := slices.DeleteFunc(own.SkillNames(), func(name string) bool { return own.Skills[name] < top })
		pick := 0
		if len(tied) > points {
			pick = b.source.Roll(len(tied)) - 1
		}
		own.Skills[tied[pick]] = max(0, top-1)
	}
	for _, name := range own.SkillNames() {
		if own.Skills[name] != had[name] {
			b.account.Confide("%s's %s falls from %d to %d", host.Name, name, had[name], own.Skills[name])
		}
	}
}

// EaseMadness is what Cure Madness does for a curse of madness, whose spirit stays (p. 43).
func EaseMadness(host *table.Combatant) (account table.Account) {
	own := sheet.Of(host)
	for _, p := range own.Possessions {
		if p.Kind(own.Homebrew).Form(p.Form).Mad && !p.Eased {
			p.Eased = true
			account.Announce("%s is no longer mad", host.Name)
		}
	}
	return account
}
