package theism

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const prayed = "prayer"

// A Devotion is where and for what someone prays.
type Devotion struct {
	Member sheet.Membership
	Temple Temple
	// Spell is the one to regain first, if any is.
	Spell string
}

// Pray regains a point for each day. A player has as many days as the clock has moved on since they last prayed.
func Pray(r *sheet.Rite, d Devotion, days int) error {
	ago, has := r.Sheet.Since(prayed, r.Now)
	spare := r.Now.DayNumber()
	if has {
		spare -= (r.Fight.Now - ago).DayNumber()
	}
	switch err := cmp.Or(casting.Undisturbed(r.Who), checkStanding(r, d.Member)); {
	case err != nil:
		return err
	case d.Member.Rank == cults.Initiate:
		return refusal.Newf("An initiate regains divine magic only on the high holy day, a point a year: /magic regain form:high holy day")
	case days > spare && !r.ByGM:
		return refusal.Newf("Each point takes a day, and %s has had %d since last praying. The GM moves time on with /campaign time.",
			r.Who.Name, spare)
	}
	regained, err := regain(r, d, days)
	if regained == 0 {
		return err
	}
	r.Sheet.Note(prayed, r.Now-table.Day*table.GameTime(max(0, spare-regained)))
	r.Conclude("%s prays for %s, and regains %s.", r.Who.Name, (table.Day * table.GameTime(regained)).Span(), casting.Points(regained))
	// The spare days have passed already.
	r.NoteTime(table.Day * table.GameTime(max(0, regained-spare)))
	return nil
}

// Celebrate keeps the high holy day, once a year: a point back for an initiate, all for whoever leads, and a POW gain roll.
func Celebrate(r *sheet.Rite, d Devotion, leads bool) error {
	event := "high holy day of " + d.Member.Cult
	if err := cmp.Or(casting.Undisturbed(r.Who), checkStanding(r, d.Member)); err != nil {
		return err
	}
	if ago, has := r.Sheet.Since(event, r.Now); has && ago < table.Year && !r.ByGM {
		return refusal.Newf("%s has kept the %s, which comes again in %s.", r.Who.Name, event, (table.Year - ago).Span())
	}
	points := 1
	if leads {
		points = table.MaxLevel
	}
	regained, err := refill(r, d, &r.Sheet.Divine, points)
	for at, relic := range r.Sheet.Relics {
		if relic.Kind == sheet.AlliedSpirit || (relic.Kind == sheet.Matrix && !relic.Weekly) {
			// An ally and a matrix each have a point of their own, if they lack any.
			more, _ := refill(r, d, &r.Sheet.Relics[at].Divine, 1)
			regained += more
		}
	}
	if regained == 0 && d.Spell != "" {
		return cmp.Or(err, noneSpent(r, d))
	}
	r.Sheet.Note(event, r.Now)
	r.Add(sheet.GainPower(r.Who, r.Source))
	for at, relic := range r.Sheet.Relics {
		if relic.Kind == sheet.AlliedSpirit && relic.Power > 0 && cmp.Or(relic.Cult, d.Member.Cult) == d.Member.Cult {
			growAlly(r, &r.Sheet.Relics[at])
		}
	}
	r.Conclude("%s keeps the %s, and regains %s.", r.Who.Name, event, casting.Points(regained))
	return nil
}

// growAlly is the POW gain roll of an allied spirit, who is an initiate too.
func growAlly(r *sheet.Rite, ally *sheet.Relic) {
	soul := sheet.New(r.Sheet.Homebrew)
	soul.Characteristics = map[table.Characteristic]int{table.Power: ally.Power}
	for _, step := range sheet.GainPower(&table.Combatant{Name: r.Who.Name + "'s ally", Own: soul}, r.Source) {
		step.Who = r.Who
		r.Account = append(r.Account, step)
	}
	ally.Power = soul.Characteristics[table.Power]
}

func checkStanding(r *sheet.Rite, member sheet.Membership) error {
	if !member.IsActive() {
		return refusal.Newf("%s is %s, and regains nothing from the god.", r.Who.Name, member)
	}
	return nil
}

// regain refills the character's own spells, and then their matrices. Its error says why any did not come back.
func regain(r *sheet.Rite, d Devotion, points int) (regained int, err error) {
	lists := []*sheet.Holdings{&r.Sheet.Divine}
	for at, relic := range r.Sheet.Relics {
		if relic.Kind == sheet.Matrix && !relic.Weekly {
			lists = append(lists, &r.Sheet.Relics[at].Divine)
		}
	}
	var reasons []error
	for _, list := range lists {
		more, why := refill(r, d, list, points-regained)
		regained, reasons = regained+more, append(reasons, why)
	}
	return regained, cmp.Or(append(reasons, noneSpent(r, d))...)
}

func noneSpent(r *sheet.Rite, d Devotion) error {
	return refusal.Newf("%s has no %s of %s's to regain.", r.Who.Name, cmp.Or(d.Spell, "spent spell"), d.Member.Cult)
}

func refill(r *sheet.Rite, d Devotion, list *sheet.Holdings, points int) (regained int, firstReason error) {
	s, cult := r.Sheet, r.Sheet.CultAs(d.Member.Cult)
	for at, held := range *list {
		spell, _ := spells.Divine.Get(s.Homebrew, held.Name)
		_, offered := cult.Offers(s.Homebrew, spell)
		theirs := offered
		if list == &s.Divine {
			theirs = s.CultOf(held) == cult.Name
		} else if matrix := matrixOf(s, list); matrix != nil {
			// Only a cult to which the spell belongs, and for which it is reusable, refills a matrix.
			theirs = matrix.Cult == cult.Name || (offered && !cult.IsOneUse(s.Homebrew, spell))
		}
		if held.Spent == 0 || !theirs || regained == points || (d.Spell != "" && d.Spell != held.Name) {
			continue
		}
		free := held.Spent - pointsAtWork(r, held)
		why := d.Temple.check(s.Homebrew, cult, spell)
		if !offered {
			why = nil
		}
		if free <= 0 {
			why = refusal.Newf("%s cannot be regained while it lasts.", held.Name)
		}
		if why != nil {
			firstReason = cmp.Or(firstReason, why)
			continue
		}
		back := min(free, points-regained)
		(*list)[at].Spent, regained = held.Spent-back, regained+back
		r.Figured(r.Who, "", fmt.Sprintf("%s: %d of %d ready", held.Name, (*list)[at].Ready(), held.Points))
		if spell.Procedure == "sanctify" {
			unhallow(r, (*list)[at])
		}
	}
	return regained, firstReason
}

// matrixOf is the matrix whose list of spells this is, or nil.
func matrixOf(s *sheet.Sheet, list *sheet.Holdings) *sheet.Relic {
	for at := range s.Relics {
		if relic := &s.Relics[at]; relic.Kind == sheet.Matrix && &relic.Divine == list {
			return relic
		}
	}
	return nil
}

// hasEnded is true of an extended spell that its bearer is known to be rid of.
func hasEnded(r *sheet.Rite, bond sheet.Bond) bool {
	return slices.ContainsFunc(r.Around(), func(who *table.Combatant) bool {
		return who.Name == bond.Bearer && !slices.Contains(who.Effects().Spells(), bond.Extended)
	})
}

// unhallow ends the oldest Sanctified grounds, until the points that are still spent account for the rest.
func unhallow(r *sheet.Rite, held sheet.Holding) {
	for _, ground := range ownSpells(r.Sheet, held.Name) {
		if pointsStanding(r.Sheet, held.Name) > held.Spent {
			r.Add(casting.End(r.Who, ground))
		}
	}
}

// pointsAtWork is the spent points of a spell that are still at work: in an extended casting, or a Warding.
func pointsAtWork(r *sheet.Rite, held sheet.Holding) (points int) {
	for _, bond := range r.Sheet.Bonds {
		if bond.Spell == held.Name && bond.Until > r.Now && !hasEnded(r, bond) {
			points += bond.Points
		}
	}
	if held.Name == "Warding" {
		points += pointsStanding(r.Sheet, held.Name)
	}
	return points
}

func pointsStanding(s *sheet.Sheet, spell string) (points int) {
	for _, effect := range ownSpells(s, spell) {
		points += effect.Magic.Points
	}
	return points
}

// ownSpells lists the castings of a spell that the character both made and bears.
func ownSpells(s *sheet.Sheet, spell string) []table.Effect {
	return table.Filter(s.Effects, func(effect table.Effect) bool { return effect.Magic.Spell == spell && effect.Magic.Caster == s.Name })
}
