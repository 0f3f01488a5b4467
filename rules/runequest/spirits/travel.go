package spirits

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

// spend takes magic points from the fetch and its like, and then from the shaman, who must stay conscious.
func spend(r *sheet.Rite, points int) error {
	s := r.Sheet
	if has := s.MagicPoints() + s.Reserved(); points >= has {
		return refusal.Newf("That takes %d magic points, and %s can spare %d.", points, r.Who.Name, max(0, has-1))
	}
	rest, sources := s.DrawReserves(points)
	s.SetMagicPoints(s.MagicPoints() - rest)
	r.Figured(r.Who, "",
		prose.Dotted(fmt.Sprintf("Magic points: %d spent", points), strings.Join(sources, ", "), fmt.Sprintf("%d left", s.MagicPoints())))
	return nil
}

// Discorporate leaves the shaman's own body, or one that they possess, for an hour a magic point.
func Discorporate(r *sheet.Rite, hours int) error {
	s, host := r.Sheet, hostOf(r.Fight, r.Who)
	if s.IsAdrift() && host == nil {
		return refusal.Newf("%s is out of the body already. /spirit return ends that.", r.Who.Name)
	}
	if err := cmp.Or(casting.Able(r.Who), casting.Unbarred(r.Who, "Discorporation"), needs(s, traditions.Discorporation)); err != nil {
		return err
	}
	if err := spend(r, hours); err != nil {
		return err
	}
	if !casting.Roll(r, s.Ability(travelSkill)).Succeeded() {
		return r.Fail("%s stays in the body, and can pay and try again.", r.Who.Name)
	}
	if host != nil {
		r.Add(Expel(r.Fight, host, r.Who.Name))
	}
	s.Shed(sheet.Discorporate)
	until := table.Expiry{Time: r.Now + table.GameTime(hours)*table.Hour}
	r.Announce("%s is discorporate %s.", r.Who.Name, until)
	r.AskGM("Say how long it takes to leave the body, or to return early, at level %d.", s.Gift(traditions.Discorporation).Level)
	return s.Effects.Add(table.Effect{
		Name: sheet.Discorporate, Until: until, Note: "the body lies as if dead",
		Modifiers: table.Modifiers{
			{Aspect: table.Forbid, On: []string{core.Attacking, core.Missile, core.Parrying, core.Dodging, core.Moving}},
			{Aspect: sheet.Bodiless},
			{Aspect: core.Airless},
		},
	})
}

// Return ends a discorporation or a possession early, for a magic point and a roll. A host must first be left, for another of each.
func Return(r *sheet.Rite) error {
	if !r.Sheet.IsDiscorporate() {
		return refusal.Newf("%s is in the body.", r.Who.Name)
	}
	host := hostOf(r.Fight, r.Who)
	if host != nil && sheet.Of(host).Dead {
		r.Add(AfterHarm(r.Fight, host, r.Source))
		return nil
	}
	if hostName(r.Fight, r.Who) != "" {
		if err := Discorporate(r, 1); err != nil || r.Failed {
			return err
		}
	}
	if err := spend(r, 1); err != nil {
		return err
	}
	if !casting.Roll(r, r.Sheet.Ability(travelSkill)).Succeeded() {
		return r.Fail("%s does not find the way back yet.", r.Who.Name)
	}
	embody(r.Who)
	r.Announce("%s is back in the body.", r.Who.Name)
	return nil
}

func embody(shaman *table.Combatant) {
	shaman.Engaging = 0
	sheet.Of(shaman).Shed(sheet.Discorporate)
}

// Sense looks for spirits. Without Second Sense or Second Sight it takes a special, and reaches only Power metres.
func Sense(r *sheet.Rite) error {
	if err := casting.Able(r.Who); err != nil {
		return err
	}
	s, least := r.Sheet, table.Success
	reach := fmt.Sprintf("%d metres", s.Characteristic(table.Power))
	switch level := s.Gift(traditions.SecondSense).Level; {
	case level > 0:
		reach = fmt.Sprintf("%d metres", casting.SenseMetres*level)
		r.Figured(r.Who, r.Who.Name+" sees auras",
			fmt.Sprintf("%s, intensity %d against defensive magic", reach, casting.SenseStrength*level))
	case slices.Contains(s.Effects.Spells(), "Second Sight"):
		reach = "the range of Second Sight"
	default:
		least = table.Special
	}
	if casting.Roll(r, s.Ability(senseSkill)).Level < least {
		return r.Fail("%s senses no spirit.", r.Who.Name)
	}
	if s.IsSpirit() {
		r.Announce("%s senses any spirit, or being with a body, within %s.", r.Who.Name, reach)
		return nil
	}
	r.Announce("%s senses any spirit within %s.", r.Who.Name, reach)
	return nil
}
