package shamanism

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/runequest/working"
	"lawspeaker/rules/table"
)

const (
	metresPerLevel    = 50
	intensityPerLevel = 2
)

// spend takes magic points from the fetch and its like, and then from the shaman, who must stay conscious.
func spend(w *working.Working, points int) error {
	s := w.Sheet
	if has := s.MagicPoints() + s.Reserved(); points >= has {
		return refusal.Newf("That takes %d magic points, and %s can spare %d.", points, w.Who.Name, max(0, has-1))
	}
	rest, sources := s.DrawReserves(points)
	s.SetMagicPoints(s.MagicPoints() - rest)
	w.Figured(w.Who, "", prose.Dotted(fmt.Sprintf("Magic points: %d spent", points), strings.Join(sources, ", "), fmt.Sprintf("%d left", s.MagicPoints())))
	return nil
}

// Discorporate leaves the body for an hour a magic point.
func Discorporate(w *working.Working, hours int) error {
	s := w.Sheet
	if s.IsDiscorporate() {
		return refusal.Newf("%s is out of the body already. /spirit return ends that.", w.Who.Name)
	}
	if err := cmp.Or(w.Able(), needs(s, traditions.Discorporation), spend(w, hours)); err != nil {
		return err
	}
	if !w.Try(s.Ability(travelSkill)).Succeeded() {
		return w.Fail("%s stays in the body, and can pay and try again.", w.Who.Name)
	}
	until := table.Expiry{Time: w.Fight.Now + table.GameTime(hours)*table.Hour}
	w.Announce("%s is discorporate %s.", w.Who.Name, until)
	return s.Effects.Add(table.Effect{
		Name: sheet.Discorporate, Until: until, Note: "the body lies as if dead",
		Modifiers: table.Modifiers{{Aspect: table.Forbid, On: []string{core.Attacking, core.Missile, core.Parrying, core.Dodging}}},
	})
}

// Return ends a discorporation or a possession early, for a magic point and a roll.
func Return(w *working.Working) error {
	if !w.Sheet.IsDiscorporate() {
		return refusal.Newf("%s is in the body.", w.Who.Name)
	}
	host := hostOf(w.Fight, w.Who)
	if host != nil && sheet.Of(host).Dead {
		w.Add(shock(w.Fight, host, w.Source))
		return nil
	}
	if err := spend(w, 1); err != nil {
		return err
	}
	if !w.Try(w.Sheet.Ability(travelSkill)).Succeeded() {
		return w.Fail("%s does not find the way back yet.", w.Who.Name)
	}
	if host != nil {
		w.Add(Expel(w.Fight, host, w.Who.Name))
	}
	embody(w.Who)
	w.Announce("%s is back in the body.", w.Who.Name)
	return nil
}

func embody(shaman *table.Combatant) {
	shaman.Engaging = 0
	shaman.Effects().Remove(func(effect table.Effect) bool { return effect.Name == sheet.Discorporate })
}

// Sense looks for spirits. Without Second Sense or Second Sight it takes a special, and reaches only Power metres.
func Sense(w *working.Working) error {
	if err := w.Able(); err != nil {
		return err
	}
	s, least := w.Sheet, table.Success
	reach := fmt.Sprintf("%d metres", s.Characteristic(table.Power))
	switch level := s.Gift(traditions.SecondSense).Level; {
	case level > 0:
		reach = fmt.Sprintf("%d metres", metresPerLevel*level)
		w.Figured(w.Who, w.Who.Name+" sees auras", fmt.Sprintf("%s, intensity %d against defensive magic", reach, intensityPerLevel*level))
	case slices.Contains(s.Effects.Spells(), "Second Sight"):
		reach = "the range of Second Sight"
	default:
		least = table.Special
	}
	if w.Try(s.Ability(senseSkill)).Level < least {
		return w.Fail("%s senses no spirit.", w.Who.Name)
	}
	w.Announce("%s senses any spirit within %s.", w.Who.Name, reach)
	return nil
}
