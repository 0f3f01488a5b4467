package sorcery

import (
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

// checkCeremony holds a ritual casting's Ceremony to hours, and any other's to melee rounds.
func (d *design) checkCeremony() error {
	switch isRitual := d.shaping.CountsAsRitual(); {
	case d.Ceremony == 0:
		return nil
	case isRitual && d.Caster.InFight():
		return refusal.Newf("%s is in a fight, and the Ceremony of a ritual casting takes hours, even with a point of Power. "+
			"Leave out ceremony.", d.Caster.Name)
	case isRitual && d.CeremonyRanks > 0:
		return refusal.Newf("The Ceremony of a ritual casting takes hours, as in with:ceremony 3 hours")
	case !isRitual && d.ceremonyHours > 0:
		return refusal.Newf("Outside a ritual casting, Ceremony takes melee rounds, as in with:ceremony 2 rounds")
	default:
		return nil
	}
}

// ceremony says in what the Vessel's rules count the time for its bonus. The table of how much is missing.
func (d *design) ceremony() string {
	switch {
	case d.Ceremony == 0 || d.CeremonyRanks > 0 || !d.shaping.Vessel:
		return ""
	case d.ceremonyHours > 0:
		return "Ceremony adds " + prose.Count(d.ceremonyHours, "hour") + " to that"
	case d.shaping.CountsAsRitual():
		return "Ceremony adds hours to that, as the GM says"
	default:
		return "Ceremony adds melee rounds to that, as the GM says"
	}
}
