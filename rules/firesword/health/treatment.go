package health

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A Treatment gives recovery rolls that never make things worse (p. 32).
type Treatment struct {
	Name string `toml:"name,omitempty"`
	// Rolls are for the wounded, and IfDying for the dying.
	Rolls   int `toml:"rolls"`
	IfDying int `toml:"if_dying,omitempty"`
	// IfWalking is for the walking wounded, if they do not get all the Rolls.
	IfWalking int `toml:"if_walking,omitempty"`
	// Weekly marks a healing spell: one of this name works on a patient once in seven days, and slowly (p. 67).
	Weekly bool `toml:"weekly,omitempty"`
}

// Treatable refuses a treatment that is known to be of no use, so that no spell is spent on it.
func Treatable(fight *table.Fight, who *table.Combatant, treatment Treatment) error {
	p := admit(fight, who, nil)
	isDying := p.Condition == sheet.Dying || (treatment.Weekly && p.isStill(sheet.Dying))
	switch last, treated := p.course(sheet.Treated, treatment.Name); {
	case p.Lifeless():
		return refusal.Newf("%s is beyond %s: %s.", who.Name, treatment.Name, p.state())
	case who.Character == nil && !p.wounded():
		return refusal.Newf("%s has no sheet that outlasts the fight, and no injury to treat.", who.Name)
	case !p.wounded() && p.Fall == nil:
		return refusal.Newf("%s is not wounded.", who.Name)
	case isDying && treatment.IfDying == 0:
		return refusal.Newf("%s is dying, and beyond %s.", who.Name, treatment.Name)
	case treated && treatment.Weekly && last.Due > fight.Now:
		return refusal.Newf("%s has had %s this week. It works again from %s.", who.Name, treatment.Name, last.Due)
	}
	return nil
}

// Treat rolls any injury that is waiting, and then the treatment. Someone who is down stays down.
func Treat(fight *table.Fight, who *table.Combatant, treatment Treatment, source dice.Source) table.Account {
	p := admit(fight, who, source)
	p.settleFall()
	if err := Treatable(fight, who, treatment); err != nil {
		p.account.Figured(who, err.Error(), "")
		return p.account
	}
	count, was := treatment.Rolls, p.Condition
	if p.Condition == sheet.Dying {
		count = treatment.IfDying
	}
	if p.Condition == sheet.WalkingWounded && treatment.IfWalking > 0 {
		count = treatment.IfWalking
	}
	p.rollRun(treatment.Name, count, false)
	if treatment.Weekly {
		p.begin(sheet.Treated, treatment.Name, fight.Now+table.Week)
		p.linger(was)
	}
	return p.account
}

// healingTime is how long a healing spell takes to tell. Any passing of time ends the episode, so it is never the shorter (p. 67).
const healingTime = 6 * table.Hour

// linger keeps a patient as hampered as they were until then.
func (p *patient) linger(was sheet.Condition) {
	if p.Condition == was {
		return
	}
	mending := table.Effect{
		Name: sheet.Still + string(was), Modifiers: sheet.Hampering, Until: table.Expiry{Time: p.fight.Now + healingTime},
	}
	if was.WorseThan(sheet.WalkingWounded) {
		mending.Modifiers = table.Modifiers{
			{Aspect: table.Forbid, On: []string{"skill", "cast"}}, {Aspect: table.SkillCap, On: []string{"skill"}},
		}
		p.Down = p.Down || p.who.AtPeace() != nil
	}
	if p.Effects.Add(mending) != nil {
		return
	}
	for at, step := range slices.Backward(p.account) {
		if step.Outcome {
			p.account[at].Text += fmt.Sprintf(" from %s, and %s until then", mending.Until.Time, mending.Name)
			return
		}
	}
}

func (p *patient) isStill(was sheet.Condition) bool {
	return slices.ContainsFunc(p.Effects, func(effect table.Effect) bool {
		return effect.Name == sheet.Still+string(was) && effect.Until.Time > p.fight.Now
	})
}

// Resists says why someone's wound withstands a healing spell that was cast with this roll. It is empty if it does not.
func Resists(who *table.Combatant, cast table.Roll) string {
	modifiers := sheet.Of(who).Modifiers()
	if wound, found := modifiers.Find(CuredBySpecial); found && cast.Level < table.Special {
		return fmt.Sprintf("The wound of %s yields only to a special success", strings.TrimSuffix(wound.Name, " wound"))
	}
	if wound, found := modifiers.Find(ResistsCures); found && cast.Value <= wound.Amount {
		return fmt.Sprintf("The wound of %s has resistance %d", wound.Name, wound.Amount)
	}
	return ""
}
