package spirits

import (
	"cmp"
	"maps"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

// Possess puts a spirit into someone. One that rules the body lends it a magic point, without which it could not stand.
func Possess(host *table.Combatant, p sheet.Possessor) (table.Account, error) {
	s := sheet.Of(host)
	switch {
	case s.IsSpirit() || s.Dead:
		return nil, refusal.Newf("%s has no body that can be possessed.", host.Name)
	case !p.Covert && s.Dominator() != nil, len(s.Possessors) == table.MaxListed:
		return nil, refusal.Newf("%s is possessed already.", host.Name)
	case slices.ContainsFunc(s.Possessors, func(other sheet.Possessor) bool { return other.Name == p.Name }):
		return nil, refusal.Newf("%s is in %s already.", p.Name, host.Name)
	}
	points := s.MagicPoints()
	s.Possessors = append(s.Possessors, p)
	if !p.Covert && !p.Mindless {
		s.SetMagicPoints(max(1, points))
	}
	return table.Account{{Text: p.Name + " possesses " + host.Name + ".", Outcome: true, Secret: p.Covert}}, nil
}

// TakeOver is a discorporate shaman's possession of someone beaten. In a familiar form they keep half of each skill.
func TakeOver(r *sheet.Rite, host *table.Combatant) error {
	s := r.Sheet
	switch err := cmp.Or(casting.Able(r.Who), needs(s, traditions.Possession)); {
	case err != nil:
		return err
	case !s.IsDiscorporate() || hostName(r.Fight, r.Who) != "":
		return refusal.Newf("%s must be discorporate, and in nobody else.", r.Who.Name)
	case !isBeaten(host):
		return refusal.Newf("%s must first be beaten in spirit combat.", host.Name)
	}
	p := sheet.Possessor{Name: r.Who.Name, Power: s.Characteristic(table.Power), Shaman: true}
	p.Intelligence, p.Defense = s.Characteristic(table.Intelligence), s.Gift(traditions.MagicDefense).Figure
	p.Skills = inbornAttacks(host)
	if sheet.Of(host).Anatomy().Name == s.Anatomy().Name {
		maps.Copy(p.Skills, halvedSkills(s, sheet.Of(host)))
	}
	account, err := Possess(host, p)
	if err != nil {
		return err
	}
	r.Add(account)
	r.Add(s.Taboos(traditions.Binding))
	r.AskGM("Level %d of Possession must be enough for this kind of creature. Skills that only its form has are at their base.",
		s.Gift(traditions.Possession).Level)
	r.Say("%s acts as %s, and casts spells under their own name.", r.Who.Name, host.Name)
	absence := &s.Effects[slices.Index(s.Effects.Names(), sheet.Discorporate)]
	absence.Until = table.Expiry{}
	absence.Modifiers = append(slices.Clip(absence.Modifiers), table.Modifier{Aspect: sheet.Housed, Name: host.Name})
	rule := table.Effect{Name: ruledEffect, Modifiers: table.Modifiers{{Aspect: table.Obeys}}, Magic: table.Magic{Caster: r.Who.Name}}
	host.Submit(rule)
	return host.Effects().Add(rule)
}

// ruledEffect keeps a shaman's host from fighting unbidden, or against the shaman's side.
const ruledEffect = "Run by a shaman"

// inbornAttacks are those of a creature's natural weapons that have no general base. Its listed chance is the base of its kind.
func inbornAttacks(host *table.Combatant) map[string]int {
	s, attacks := sheet.Of(host), map[string]int{}
	for _, weapon := range s.Arms() {
		name, _ := s.SkillWith(weapon, core.Attacking)
		if host.Character == nil && weapon.Is(core.Natural) && s.BaseChance(name) == 0 && s.Skills[name] > 0 {
			attacks[name] = s.Skills[name]
		}
	}
	return attacks
}

// halvedSkills is what a shaman brings to a familiar body. A skill that they never learned is at half their own base chance.
func halvedSkills(shaman, host *sheet.Sheet) map[string]int {
	all := slices.Concat(shaman.SkillNames(), host.SkillNames(), core.Skills.Names(shaman.Homebrew))
	// own is the shaman's name for a weapon's skill, which the host may have under another.
	own := map[string]string{}
	for _, weapon := range slices.Concat(host.Arms(), host.Unarmed()) {
		for _, deed := range []string{core.Attacking, core.Parrying} {
			name, _ := host.SkillWith(weapon, deed)
			plain := weapon.SkillFor(host.Homebrew, deed)
			all = append(all, name, plain)
			own[name], _ = shaman.SkillWith(weapon, deed)
			own[plain] = own[name]
		}
	}
	halved := map[string]int{}
	for _, name := range all {
		if level := cmp.Or(shaman.Skills[name], shaman.Skills[own[name]], shaman.BaseChance(name)); level > 0 {
			halved[name] = core.Nearest(level, 2)
		}
	}
	return halved
}

// Expel ends a possession. A shaman goes back to their own body.
func Expel(fight *table.Fight, host *table.Combatant, name string) (account table.Account) {
	s := sheet.Of(host)
	s.Possessors = slices.DeleteFunc(s.Possessors, func(p sheet.Possessor) bool {
		if p.Name != name {
			return false
		}
		account = append(account, table.Step{Text: name + " leaves " + host.Name + ".", Outcome: true, Secret: p.Covert})
		if shaman := owner(fight, p); shaman != nil {
			embody(shaman)
		}
		if p.Shaman {
			s.Shed(ruledEffect)
		}
		return true
	})
	return account
}

func exorcise(r *sheet.Rite, host *table.Combatant, p *sheet.Possessor) error {
	spirit := cmp.Or(owner(r.Fight, *p), NewSpirit(r.Sheet.Homebrew, p.Name, max(1, p.Power)))
	r.Add(duel(r.Who, spirit, false, r.Source))
	if !isBeaten(spirit) {
		return r.Fail("%s stays in %s.", p.Name, host.Name)
	}
	p.Covert = false
	r.Add(Expel(r.Fight, host, p.Name))
	return nil
}

func owner(fight *table.Fight, p sheet.Possessor) *table.Combatant {
	if !p.Shaman {
		return nil
	}
	return table.FirstAmong(fight.Around(), func(who *table.Combatant) bool { return who.Name == p.Name })
}

// Whereabouts says where a shaman is who is not in their own body.
func Whereabouts(fight *table.Fight, shaman *table.Combatant) string {
	if host := hostName(fight, shaman); host != "" {
		return "in " + host + "'s body"
	}
	return prose.If(sheet.Of(shaman).IsDiscorporate(), "discorporate")
}

// hostName also names a host that has gone from play with its fight.
func hostName(fight *table.Fight, shaman *table.Combatant) string {
	if host := hostOf(fight, shaman); host != nil {
		return host.Name
	}
	return sheet.Of(shaman).Host()
}

func hostOf(fight *table.Fight, shaman *table.Combatant) *table.Combatant {
	return table.FirstAmong(fight.Around(), func(who *table.Combatant) bool {
		p := sheet.Of(who).Dominator()
		return p != nil && p.Shaman && p.Name == shaman.Name
	})
}

func isDeadHost(who *table.Combatant) bool {
	s := sheet.Of(who)
	return s.Dead && s.Dominator() != nil && s.Dominator().Shaman
}

// AfterHarm throws a shaman out of a body that has died, for 1d6 of general damage.
func AfterHarm(fight *table.Fight, host *table.Combatant, source dice.Source) table.Account {
	if !isDeadHost(host) {
		return nil
	}
	p := *sheet.Of(host).Dominator()
	account := Expel(fight, host, p.Name)
	if shaman := owner(fight, p); shaman != nil {
		account.Add(harm.InflictGeneral(shaman, "Shock", harm.Damage("1d6", source.Roll(6)), source))
	}
	return account
}
