package spirits

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Possessor returns the strongest unwanted spirit in someone that has a trait, or nil. With no trait, it is of any type.
func Possessor(host *table.Combatant, trait kinds.Trait) *sheet.Possession {
	own := sheet.Of(host)
	return own.StrongestOf(func(p *sheet.Possession) bool {
		return p.Manner != kinds.Voluntary && (trait == "" || p.Kind(own.Homebrew).Has(trait))
	})
}

// Expel drives a spirit out of someone. Madness leaves them addled for a week (p. 59).
func Expel(f *table.Fight, host *table.Combatant, p *sheet.Possession) table.Account {
	b := &bout{fight: f}
	b.leave(host, p)
	if p.Kind(sheet.Of(host).Homebrew).Has(kinds.Maddening) {
		b.bear(host, addled(b.after(table.Week)))
		b.account.Figured(host, host.Name+" is addled for a week", "")
	}
	return b.account
}

// breakOut leaves a disease in its spirit's place. Whoever failed to cure it in the latency never can (p. 60).
func (b *bout) breakOut(host *table.Combatant, p *sheet.Possession, disease string) {
	b.account.Add(health.BreakOut(b.fight, host, disease, b.source))
	for _, caster := range p.Uncured {
		b.bear(host, health.Beyond(disease, caster))
	}
	b.leave(host, p)
}

func (b *bout) leave(host *table.Combatant, p *sheet.Possession) {
	sheet.BreakLinks(b.fight, host)
	own := sheet.Of(host)
	own.Possessions = slices.DeleteFunc(own.Possessions, func(other *sheet.Possession) bool { return other == p })
	b.tellOf(p, "%s leaves %s", p.Name, host.Name)
}

// Rematch has a host fight a possessor again. It leaves if it loses, and otherwise begins its work anew (pp. 11, 43, 44).
func Rematch(f *table.Fight, host *table.Combatant, p *sheet.Possession, source dice.Source) table.Account {
	b, victim := &bout{fight: f, source: source}, &contender{Combatant: host}
	d := fightOut(possessor(host, p), victim, source)
	b.account.Add(d.steps)
	if d.winner == victim {
		b.account.Add(Expel(f, host, p))
	} else {
		p.Since = f.Now
		b.afflict(host, p)
	}
	return b.account
}

// Interpret is Dreamspeaking for someone (p. 11). It ends a sent dream, and lets them fight any other possessor again.
func Interpret(f *table.Fight, speaker, dreamer *table.Combatant, modifiers table.Modifiers, source dice.Source) (table.Account, error) {
	const spoken = "Dream told"
	skill, err := trained(speaker, "Dreamspeaking")
	if err != nil {
		return nil, err
	}
	if bears(sheet.Of(dreamer), spoken) {
		return nil, refusal.Newf("%s's dream has been heard today. There will be another by sunrise.", dreamer.Name)
	}
	b := &bout{fight: f, source: source}
	b.bear(dreamer, table.Effect{Name: spoken, Until: table.Expiry{Time: f.Now.NextSunrise()}})
	if !b.roll(speaker, table.Attempt{Ability: skill, Modifiers: modifiers}).Succeeded() {
		return b.conclude("%s makes nothing of %s's dream", speaker.Name, dreamer.Name), nil
	}
	if p := Possessor(dreamer, kinds.Dreamt); p != nil {
		p.Known = true
		if p.Message != "" {
			b.account.Say("Its message: %s", p.Message)
		}
		b.leave(dreamer, p)
	} else if p := Possessor(dreamer, ""); p != nil {
		p.Known = true
		b.account.Add(Rematch(f, dreamer, p, source))
	} else {
		b.account.Say("No spirit is behind it. The GM says who sent it, if anyone, and what it bears on.")
	}
	return b.conclude("%s interprets %s's dream", speaker.Name, dreamer.Name), nil
}

// Defy is Intelligence against a passion's Power, to act against it (p. 47). Only the GM can call on one that is unseen.
func Defy(f *table.Fight, host *table.Combatant, byGM bool, source dice.Source) (table.Account, error) {
	p := Possessor(host, kinds.Compelling)
	if p == nil || (!p.Evident() && !byGM) {
		return nil, refusal.Newf("No passion is known to possess %s.", host.Name)
	}
	b := &bout{fight: f, source: source}
	will := b.rollPlain(host, table.Intelligence.Name())
	passion := b.rollPlain(Figure(host, p), power)
	b.account[1].Secret = !p.Evident()
	if passion.Beats(will) {
		return b.conclude("%s gives in to the urge, and the GM says what they do", host.Name), nil
	}
	return b.conclude("%s acts as they choose", host.Name), nil
}
