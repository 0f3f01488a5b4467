package rewards

import (
	"slices"

	"lawspeaker/rules/firesword/combat"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// spiritCombat is the skill of a spirit that fights on either plane, in its body too.
const spiritCombat = "Spirit Combat"

// embody gives a fetish's spirit its body, which joins its owner's fight or carries them in it (p. 155).
func (u *use) embody() error {
	spirit, err := spirits.Find(u.User, u.item.Lent.Spirit)
	name := spirits.BodyName(u.User, u.Becomes)
	switch {
	case err != nil:
		return err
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

// Recall calls back the spirit of an item that is about to change hands. It returns any body that must then leave the fight.
func Recall(r *sheet.Rite, who *table.Combatant, item sheet.Item) *table.Combatant {
	kind, _ := Items.Get(sheet.Of(who).Homebrew, item.Kind)
	spirit, err := spirits.Find(who, item.Lent.Spirit)
	if err != nil || kind.Use == nil || kind.Use.Becomes == "" || !who.InFight() {
		return nil
	}
	// A spirit that is owed nothing has not been ridden, so the horse is the rider's own.
	if kind.Use.Ridden && who.Mount == kind.Use.Becomes && spirit.Owed > 0 {
		who.Mount = ""
		r.Say("%s is on foot again.", who.Name)
	}
	name := spirits.BodyName(who, kind.Use.Becomes)
	body := table.FirstAmong(r.Combatants, func(c *table.Combatant) bool {
		return c.Character == nil && c.Side == who.Side && (c.Name == name || (c.Name == spirit.Name && spirit.Away != nil))
	})
	if body != nil {
		r.Say("%s goes back into its fetish.", body.Name)
	}
	return body
}

// chooseTraining sets what the checks of a fetish's spirit go into: its skill, or its Power as far as the fetish holds (p. 155).
func (u *use) chooseTraining() error {
	spirit, err := spirits.Find(u.User, u.item.Lent.Spirit)
	if err != nil {
		return err
	}
	usual, most := u.kind.Spirit.Trains, u.kind.Spirit.Power
	choice, err := names.Match("use of its checks", u.For, []string{usual, table.Power.Name()})
	switch {
	case err != nil:
		return err
	case choice == usual:
		spirit.PowerUpTo = 0
	case spirit.Power >= most:
		return refusal.Newf("%s has the most Power that its fetish holds, so its checks go into %s.", spirit.Name, usual)
	default:
		spirit.PowerUpTo = most
	}
	u.Announce("The checks that %s is paid go into its %s", spirit.Name, choice)
	return nil
}
