package magic

import (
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
func (a *act) servitorTiers() [][]string {
	tiers := [][]string{sorcery.ServitorNames(a.sheet)}
	if casting.Animates(a.who) {
		tiers = append(tiers, []string{animation}, []string{animatedBronze}, []string{casting.AnimatedFire})
	}
	return tiers
}

// animate brings the actor's animation into the fight, and runs it for this round at the cost of an action (p. 89).
func (a *act) animate(ofFire bool) error {
	switch {
	case a.c.Flag(releaseOption, false):
		return refusal.Newf("An animation stops with its spell: /magic end animate.")
	case a.who.ID == 0:
		return refusal.Newf("%s is in no fight here. Use /combat join first.", a.who.Name)
	}
	body, err := casting.Animation(a.scene.Fight, a.who, a.scene.Blank(), ofFire)
	if err != nil {
		return err
	}
	if casting.Steer(a.scene.Fight, body) {
		if err := a.game.SpendAction(a.who); err != nil {
			return err
		}
	}
	a.rite.Announce("%s runs %s this round, for an action.", a.who.Name, body.Name)
	return a.order(body)
}
