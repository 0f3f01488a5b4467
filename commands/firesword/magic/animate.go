package magic

import (
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/refusal"
)

// What an animation can be called. A name that fits several means the first.
const (
	animation      = "Animation"
	animatedBronze = "Animated Bronze"
)

// servitorTiers are the names that the actor can command, for names.Match.
func servitorTiers(a *act) [][]string {
	tiers := [][]string{sorcery.ServitorNames(a.Sheet)}
	if casting.Animates(a.Who) {
		tiers = append(tiers, []string{animation}, []string{animatedBronze}, []string{casting.AnimatedFire})
	}
	return tiers
}

// animate brings the actor's animation into the fight, and runs it for this round at the cost of an action (p. 89).
func animate(a *act, ofFire bool) error {
	switch {
	case a.Flag(releaseOption, false):
		return refusal.Newf("An animation stops with its spell: /magic end animate.")
	case a.Who.ID == 0:
		return refusal.Newf("%s is in no fight here. Use /combat join first.", a.Who.Name)
	}
	body, err := casting.Animation(a.Fight, a.Who, a.Scene.Blank(), ofFire)
	if err != nil {
		return err
	}
	if casting.Steer(a.Fight, body) {
		if err := a.Game.(firesword.Game).SpendAction(a.Who); err != nil {
			return err
		}
	}
	a.Announce("%s runs %s this round, for an action.", a.Who.Name, body.Name)
	return giveOrders(a, body)
}
