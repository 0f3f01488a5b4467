package sorcery

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

func canCommit(s *sheet.Sheet, power int) error {
	switch {
	case s.VestedPower == 0:
		return refusal.Newf("%s has no vested Power. /vessel invest gives some.", s.Name)
	case !s.HasVessel():
		return refusal.Newf("%s's Vessel is out of reach.", s.Name)
	case power > s.Uncommitted():
		return refusal.Newf("That commits %d vested Power, and %s has %d to spare.", power, s.Name, s.Uncommitted())
	default:
		return nil
	}
}

// commit takes the Power that is empty of magic points first.
func commit(s *sheet.Sheet, power int) { s.VesselSpent = max(0, s.VesselSpent-power) }

// release gives Power back empty.
func release(s *sheet.Sheet, power int) { s.VesselSpent = min(s.VesselSpent+power, s.Uncommitted()) }

// Invest sacrifices Power to a Vessel. With a name, it is housed in a new one, and none is lost by that.
func Invest(r *sheet.Rite, power int, name string) error {
	s := r.Sheet
	if name == "" && s.VesselAway {
		return canCommit(s, 0)
	}
	if err := casting.Undisturbed(r.Who); err != nil {
		return err
	}
	if s.VestedPower == 0 {
		if !s.IsSorcerer() && levelIn(s, string(manipulation.Duration)) == 0 {
			if err := casting.Waive(r, "Only an apprentice can make a Vessel."); err != nil {
				return err
			}
		}
		r.AskGM("A first Vessel is made under a teacher who thinks the apprentice ready, and marks them as a journeyman.")
	}
	if s.VesselAway {
		r.AskGM("A new Vessel replaces one that is destroyed. If %s is only taken or lost, you may refuse this with /undo.", s.Vessel)
	}
	s.VestedPower, s.Vessel, s.VesselAway = min(s.VestedPower+power, table.MaxLevel), cmp.Or(name, s.Vessel), false
	r.Announce("%s has %d Power vested in %s.", r.Who.Name, s.VestedPower, cmp.Or(s.Vessel, "the body"))
	if power == 0 {
		return nil
	}
	return casting.Sacrifice(r, power)
}

// Transfer makes the bearer of a vested spell feed it, out of their daily magic points.
func Transfer(r *sheet.Rite, spell, on string, willing func(*table.Combatant) bool) error {
	s := r.Sheet
	kept, notKept := findKept(r, spell, on)
	if err := cmp.Or(casting.Undisturbed(r.Who), notKept, needsSkill(s, transferSkill)); err != nil {
		return err
	}
	bearer, effect := bearerOf(r.Fight, r.Who, kept)
	host := sheet.Of(bearer)
	if kept.Bond != sheet.Vested || host.RestedPoints() == 0 {
		return refusal.Newf("Only a spell that a Vessel maintains can be transferred, and only to a bearer with magic points.")
	}
	if err := cmp.Or(canCommit(s, 0), checkHost(r, *effect)); err != nil {
		return err
	}
	if !casting.Roll(r, abilityIn(s, transferSkill, core.Casting)).Succeeded() {
		return r.Fail("%s stays with %s.", spell, r.Who.Name)
	}
	if !willing(bearer) && !tellContest(r, casting.Overcome(r.Who, bearer, r.Source)) {
		return r.Fail("%s throws the burden off.", bearer.Name)
	}
	if !willing(bearer) {
		r.AskGM("An unwilling bearer has to be held captive for the whole ritual.")
	}
	r.AskGM("Shamans and some priests see such a spell as a parasite, and may dispel it.")
	left := 1
	if settings.TransferBySkill.Holds(s.Homebrew) {
		levels := max(1, manipulation.Limit(levelIn(s, string(manipulation.Duration))))
		left = min(kept.Committed, core.RoundedUp(kept.Intensity, levels))
	}
	record := &s.Kept[slices.Index(s.Kept, kept)]
	record.Bond, record.Committed = sheet.Transferred, left
	release(s, kept.Committed-left)
	effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: sheet.OnUpkeep, Amount: kept.Intensity})
	r.Announce("%s now feeds %s.", bearer.Name, spell)
	r.Figured(bearer, "", fmt.Sprintf("%s regains %d magic points a day", bearer.Name, casting.DailyPoints(host)))
	r.Figured(r.Who, "", fmt.Sprintf("%s has %d of %d vested Power committed", r.Who.Name, s.Committed(), s.VestedPower))
	return nil
}

// checkHost keeps a spell on a thing from being transferred. The GM knows whether a spirit is bound in it.
func checkHost(r *sheet.Rite, effect table.Effect) error {
	spell, _ := Book.Get(r.Sheet.Homebrew, effect.Magic.Spell)
	if effect.Magic.Source == "" && !spell.Is(casting.OnThing) {
		return nil
	}
	return casting.Waive(r, spell.Name+" is on a thing, which can feed it only if a spirit is bound in it.")
}

func tellContest(r *sheet.Rite, contest table.Step) bool {
	r.Account = append(r.Account, contest)
	return contest.Roll.Succeeded()
}

// Embody moves the vested Power into an incomplete creature, by a Ceremony, and can spend Power on one of its
// characteristics, point for point.
func Embody(r *sheet.Rite, animal *table.Combatant, key table.Characteristic, points int) error {
	s, beast := r.Sheet, sheet.Of(animal)
	isNew := s.Vessel != animal.Name
	switch {
	case s.VestedPower == 0:
		return canCommit(s, 0)
	case animal == r.Who:
		return refusal.Newf("Name the animal that is to be the familiar.")
	case isNew && (!isIncomplete(beast) || !casting.HasMark(animal, []string{"living"})):
		return refusal.Newf("A familiar is a living, incomplete creature, and %s is not. "+
			"An animal has a species of fixed INT, or lacks a characteristic: the GM can set either on its sheet.", animal.Name)
	case !isNew && s.VesselAway:
		return cmp.Or(checkAlive(animal), canCommit(s, 0))
	case key == table.Intelligence && beast.Characteristics[key]+points > s.Characteristics[key]:
		return refusal.Newf("A familiar's Intelligence cannot be raised above its sorcerer's %d.", s.Characteristics[key])
	}
	if err := cmp.Or(checkAlive(animal), casting.Undisturbed(r.Who), table.Afford(r.Who, points)); err != nil {
		return err
	}
	if isNew && !casting.Roll(r, s.Ability("Ceremony")).Succeeded() {
		return r.Fail("The ritual fails, and the Power stays where it was.")
	}
	if isNew {
		r.AskGM("%s speaks mind to mind with %s, shows their baser impulses, and must be at hand for a ritual. "+
			"Against its instincts it obeys only by /vessel compel.", animal.Name, r.Who.Name)
	}
	if err := Invest(r, 0, animal.Name); err != nil || points == 0 {
		return err
	}
	beast.Characteristics[key] = min(beast.Characteristics[key]+points, table.MaxLevel)
	r.Figured(r.Who, "", fmt.Sprintf("%s's %s is now %d", animal.Name, key.Name(), beast.Characteristics[key]))
	return casting.Sacrifice(r, points)
}

func isIncomplete(s *sheet.Sheet) bool {
	lacks := func(key table.Characteristic) bool { return !s.Has(key) }
	return s.Kind().FixedIntelligence || slices.ContainsFunc(table.Characteristics, lacks)
}

func checkAlive(animal *table.Combatant) error {
	if sheet.Of(animal).Dead {
		return refusal.Newf("%s is dead. /vessel invest vessel:Staff houses the Power anew.", animal.Name)
	}
	return nil
}

// CheckVesselLives refuses a Vessel that is a dead familiar.
func CheckVesselLives(fight *table.Fight, s *sheet.Sheet) error {
	for _, who := range fight.Around() {
		if who.Name == s.Vessel {
			return checkAlive(who)
		}
	}
	return nil
}

// holdVesselStrength lets a spell attack with what the Vessel held before paying for it, as with the caster's own magic points.
func holdVesselStrength(p *casting.Plan) {
	before, _ := p.Sheet.VesselStrength()
	paid := p.Paid
	p.Paid = func(a *casting.Act) {
		if paid != nil {
			paid(a)
		}
		if after, _ := a.Sheet.VesselStrength(); !a.ByIntensity {
			a.Force += before - after
		}
	}
}

// mournVessel parts a sorcerer from the familiar that housed their Power, once it is dead.
func mournVessel(fight *table.Fight, keeper *table.Combatant) (account table.Account) {
	s := sheet.Of(keeper)
	if s.Vessel == "" || !s.HasVessel() {
		return nil
	}
	if CheckVesselLives(fight, s) != nil {
		s.VesselAway = true
		account.Figured(keeper, keeper.Name+"'s Vessel is dead.", "no vested Power is lost, and /vessel invest houses it anew")
	}
	return account
}

// Compel forces a familiar against its instincts: magic points against magic points, the Vessel's counting for the sorcerer.
func Compel(r *sheet.Rite, animal *table.Combatant) error {
	if err := checkAlive(animal); err != nil {
		return err
	}
	if !tellContest(r,
		casting.Contest(r.Who, animal, r.Sheet.MagicPoints()+r.Sheet.VesselPoints(), sheet.Of(animal).MagicPoints(), r.Source)) {
		return r.Fail("%s will not.", animal.Name)
	}
	r.Announce("%s obeys.", animal.Name)
	return nil
}
