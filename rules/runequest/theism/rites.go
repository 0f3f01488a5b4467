package theism

import (
	"cmp"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// leads is true of a priest, and of a Rune Lord whose cult has none.
func leads(s *sheet.Sheet, member sheet.Membership) bool {
	return member.Rank == cults.Priest || (member.Rank == cults.RuneLord && !cults.Named(s.Homebrew, member.Cult).Has(cults.Priest))
}

// priesthood names a cult that the caster leads, and whose spell this can be: the one that With names, or else the likeliest.
// Failing that it is their first on the GM's word, and otherwise empty.
func priesthood(p *casting.Plan, likely ...sheet.Membership) string {
	known := table.Filter(p.Sheet.Divine, func(held sheet.Holding) bool { return held.Name == p.Spell.Name })
	led := table.Filter(p.Sheet.Cults, func(member sheet.Membership) bool {
		isTheirs := func(held sheet.Holding) bool { return held.Cult == "" || held.Cult == member.Cult }
		return member.IsActive() && leads(p.Sheet, member) && (len(known) == 0 || slices.ContainsFunc(known, isTheirs))
	})
	for _, member := range led {
		if p.Take(member.Cult) {
			return member.Cult
		}
	}
	for _, member := range slices.Concat(likely, led) {
		if slices.ContainsFunc(led, func(own sheet.Membership) bool { return own.Cult == member.Cult }) {
			return member.Cult
		}
	}
	return prose.If(p.Waived, p.Sheet.CultOf(sheet.Holding{}))
}

// riteOf is a rite of someone's own within a casting.
func riteOf(a *casting.Act, who *table.Combatant) *sheet.Rite {
	return &sheet.Rite{Fight: a.Fight, Source: a.Source, Who: who, Sheet: sheet.Of(who), ByGM: a.ByGM}
}

func planExcommunication(p *casting.Plan) error {
	var followed []sheet.Membership
	for _, target := range p.At {
		followed = append(followed, sheet.Of(target).Cults...)
	}
	cult := priesthood(p, followed...)
	if cult == "" {
		return refusal.Newf("Only a priest of the spell's own cult can excommunicate. The GM can also use /cult standing.")
	}
	p.Metres, p.Hours = 0, 1
	p.Deed = func(a *casting.Act, target *table.Combatant) {
		if Excommunicate(sheet.Of(target), cult, a.Fight.Now) {
			a.Tell(target, target.Name+" is cast out of the cult of "+cult+", and loses its divine magic.", "")
		} else {
			a.Tell(target, target.Name+" has no link to "+cult+" to sever.", "")
		}
	}
	return needsAnother(p)
}

// planInitiation gives each target the rank that With names, or else an initiate's. That they qualify is the GM's word.
func planInitiation(p *casting.Plan) error {
	cult, rank := cults.Named(p.Sheet.Homebrew, priesthood(p)), cults.Initiate
	switch {
	case cult.Name == "":
		return refusal.Newf("Only a priest can perform an Initiation. The GM can also use /magic join with allow:all.")
	case len(p.At) > 0 && !p.ByGM:
		return refusal.Newf("The GM says who qualifies, and casts it on them for %s. Or each takes the test with /magic join.",
			p.Caster.Name)
	}
	for _, higher := range []cults.Rank{cults.Priest, cults.RuneLord} {
		if p.Take(string(higher)) {
			rank = higher
		}
	}
	p.Deed = func(a *casting.Act, candidate *table.Combatant) {
		if len(a.At) == 0 {
			return
		}
		r := riteOf(a, candidate)
		err := checkCandidate(r, cult, rank)
		if err == nil || a.Waived {
			err = Join(r, Petition{Cult: cult, Rank: rank, Waived: true})
		}
		if err != nil {
			a.Tell(candidate, err.Error(), "")
		}
		a.Add(r.Account)
	}
	return nil
}

func checkCandidate(r *sheet.Rite, cult cults.Cult, rank cults.Rank) error {
	err := cmp.Or(checkOutcast(r, cult), checkCalling(r, cult, rank), checkConditions(r, cult, []cults.Rank{cults.Initiate, rank}))
	if err != nil || rank == cults.Initiate {
		return err
	}
	var from cults.Rank
	if member := r.Sheet.Membership(cult.Name); member != nil {
		from = member.Rank
	}
	petition := Petition{Cult: cult, Rank: rank}
	if err := cmp.Or(checkOffices(r, petition, from), checkMerit(r, petition)); err != nil {
		return refusal.Newf("%v The GM can add with:anyway.", err)
	}
	return nil
}

// planWorship is a weekly service, unless With names a holy day.
func planWorship(p *casting.Plan) error {
	day := Weekly
	for _, holy := range []Day{HolyDay, HighHolyDay} {
		if p.Take(string(holy)) {
			day = holy
		}
	}
	member := p.Sheet.Membership(cults.Named(p.Sheet.Homebrew, p.Spell.Subject).Name)
	if member == nil {
		return p.Unmet("%s is not of the cult of %s, and cannot lead its worship.", p.Caster.Name, p.Spell.Subject)
	}
	rite := &sheet.Rite{Fight: p.Fight, Who: p.Caster, Sheet: p.Sheet, ByGM: p.ByGM}
	if err := checkService(rite, *member, day); err != nil && !p.Waived {
		return err
	}
	if day != Weekly {
		isHallowed := p.Sheet.Modifiers().Has(spells.Hallowed)
		p.Spell.Judge = prose.If(!isHallowed, "The POW gain rolls need a temple or Sanctified ground. Without that, /undo it.")
	}
	p.Deed = func(a *casting.Act, _ *table.Combatant) {
		r := riteOf(a, a.Caster)
		present := slices.DeleteFunc(table.CharactersAmong(a.Fight.Around()), func(who *table.Combatant) bool {
			return who.Side != a.Caster.Side || who.Character.Retired
		})
		observe(r, Devotion{Member: *member, Temple: Temple{Size: cults.Major}}, day, present)
		a.Add(r.Account)
	}
	return nil
}

// planSummons keeps for priests the spirits that answer nobody else.
func planSummons(p *casting.Plan) error {
	reserved := []string{"Allied Spirit", "Spirit of Retribution"}
	if slices.Contains(reserved, p.Spell.Subject) && priesthood(p) == "" && !p.IsGMsOwn() {
		return p.Unmet("A spirit of that kind answers only a priest.")
	}
	return nil
}

// planYearly makes a relic that is as strong as the casting, and only one in a year.
func planYearly(name string, kind sheet.RelicKind) func(*casting.Plan) error {
	return func(p *casting.Plan) error {
		event := "blessed " + name
		if ago, has := p.Sheet.Since(event, p.Fight.Now); has && ago < table.Year && !p.Waived {
			return p.Unmet("%s can cast %s again in %s.", p.Caster.Name, p.Spell.Name, (table.Year - ago).Span())
		}
		if len(p.Sheet.Relics) >= table.MaxListed {
			return refusal.Newf("A sheet holds at most %d relics.", table.MaxListed)
		}
		p.Deed = func(a *casting.Act, _ *table.Combatant) {
			if made, err := a.Sheet.Keep(sheet.Relic{Name: name, Kind: kind, Power: a.Intensity}); err == nil {
				a.Sheet.Note(event, a.Fight.Now)
				a.Tell(a.Caster, a.Caster.Name+" has "+made.Name+" of "+casting.Points(a.Intensity)+".", "")
			}
		}
		return nil
	}
}
