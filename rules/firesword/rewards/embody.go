package rewards

import (
	"slices"

	"lawspeaker/rules/firesword/combat"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// spiritCombat is the skill of a spirit that fights on either plane, in its body too.
const spiritCombat = "Spirit Combat"

// embody gives a fetish's spirit its body, which joins its owner's fight or carries them in it (p. 155).
func (u *use) embody() error {
	spirit, err := spirits.Find(u.User, u.item.Lent.Spirit)
	name := u.User.Name + "'s " + u.Becomes
	switch {
	case err != nil:
		return err
	case !u.User.InFight() && spirit.Fleeting:
		u.Say("It becomes a %s. If a fight begins meanwhile: /combat add creature:%[1]s side:party", u.Becomes)
		return nil
	case !u.User.InFight() || u.Blank == nil:
		u.Say("It becomes a %s. In a fight, using it brings that in.", u.Becomes)
		return nil
	case u.Target != nil && slices.Contains(u.Names(), name):
		return nil
	case u.User.Mount == u.Becomes || slices.Contains(u.Names(), name):
		return refusal.Newf("%s is already in this fight.", name)
	case u.Ridden:
		u.User.Mount = u.Becomes
		u.Say("It becomes a %s, which %s rides.", u.Becomes, u.User.Name)
		return nil
	}
	body, err := combat.Rules{Homebrew: u.sheet.Homebrew}.Recruit(table.Recruit{Kind: u.Becomes}, u.Source)
	if err != nil {
		return err
	}
	body.Core().Name, body.Core().Characteristics[table.Power] = name, spirit.Power
	creature := u.Blank()
	creature.Name, creature.Own = name, body
	if level, fights := spirit.Skills[spiritCombat]; fights {
		body.Core().Skills[spiritCombat] = level
		planes := table.Effect{Name: "On both planes", Modifiers: table.Modifiers{{Aspect: creatures.TouchesSpirits}}}
		if err := creature.Effects().Add(planes); err != nil {
			return err
		}
	}
	u.Say("Into the fight: %s.", name)
	return u.JoinBeside(u.User, creature)
}
