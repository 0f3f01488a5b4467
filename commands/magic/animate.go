package magic

import (
	"strings"

	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/refusal"
)

// meansAnimation is true if the animation is named, or is all that the actor could mean.
func (a *act) meansAnimation() bool {
	if a.c.Has(servitorOption) {
		return strings.HasPrefix(strings.ToLower(a.c.Text(servitorOption)), "anim")
	}
	return len(a.sheet.Servitors) == 0 && casting.Animates(a.who)
}

func (a *act) meansFire() bool {
	return strings.HasSuffix(strings.ToLower(a.c.Text(servitorOption)), "fire")
}

// animate brings the actor's animation into the fight, and runs it for this round at the cost of an action (p. 89).
func (a *act) animate() error {
	switch {
	case !casting.Animates(a.who):
		return refusal.Newf("%s has no Animate up. Use /cast animate first.", a.who.Name)
	case a.c.Flag(releaseOption, false):
		return refusal.Newf("An animation stops with its spell: /magic end animate.")
	case a.who.ID == 0:
		return refusal.Newf("%s is in no fight here. Use /combat join first.", a.who.Name)
	}
	body, err := casting.Animation(a.scene.Fight, a.who, a.scene.Blank(), a.meansFire())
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
