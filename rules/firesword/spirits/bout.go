package spirits

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A bout is a rule of this chapter under way, with the account so far.
type bout struct {
	fight   *table.Fight
	source  dice.Source
	account table.Account
	// bystanders are characters outside the fight, who may be the masters of spirits in it.
	bystanders []*table.Combatant
}

// after is the end of a span from now or, with none, of the episode.
func (b *bout) after(span table.GameTime) table.Expiry {
	if span == 0 {
		return table.Expiry{Episode: true}
	}
	return table.Expiry{Time: b.fight.Now + span}
}

func (b *bout) bear(who *table.Combatant, effect table.Effect) {
	if err := who.Effects().Add(effect); err != nil {
		b.account.Say("%s escapes being %s. %v", who.Name, effect.Name, err)
	}
}

// conclude puts the main news before the steps that led to it.
func (b *bout) conclude(format string, args ...any) table.Account {
	b.account.Conclude(format, args...)
	return b.account
}

func (b *bout) roll(who *table.Combatant, attempt table.Attempt) table.Roll {
	attempt.Difficulty = cmp.Or(attempt.Difficulty, b.fight.Difficulty)
	roll := skills.Roll(attempt, b.source)
	b.account.Rolled(who, roll)
	b.referVow(sheet.Of(who), attempt.Ability.Name)
	return roll
}

// workings are the skills by which a shaman does magic.
var workings = []string{"Summoning", "Discorporation", "Channeling", "Second Sight", "Dreamspeaking", traditionLore}

// referVow asks the GM about a champion's use of one that the cult does not teach (p. 117).
func (b *bout) referVow(own *sheet.Sheet, skill string) {
	if slices.Contains(workings, table.BaseSkill(skill)) && own.Holds("", sheet.Champion) && !own.IsCultSkill("", skill) {
		b.account.AskGM("A champion works no magic but the deity's. Unless it offers this, they must /undo it or lose the title (p. 117).")
	}
}

// rollPlain rolls a skill or a characteristic as the sheet has it.
func (b *bout) rollPlain(who *table.Combatant, name string) table.Roll {
	return b.roll(who, table.Attempt{Ability: who.Sheet().Ability(name)})
}

// able refuses someone who is in no state to act.
func able(who *table.Combatant) error {
	switch own := sheet.Of(who); {
	case own.Unfit() != "":
		return refusal.Newf("%s is %s.", who.Name, own.Unfit())
	case own.Down:
		return refusal.Newf("%s is incapacitated.", who.Name)
	default:
		return allowed(who, "")
	}
}

// allowed refuses what one of someone's effects rules out.
func allowed(who *table.Combatant, tag string) error {
	if bar, barred := sheet.Of(who).Modifiers(tag).Find(table.Forbid); barred {
		return refusal.Newf("%s cannot do that for now: %s.", who.Name, bar.Name)
	}
	return nil
}

// trained returns a skill that someone has learned and can use now, with its speciality if it has one.
func trained(who *table.Combatant, skill string) (table.Ability, error) {
	own := sheet.Of(who)
	var best table.Ability
	for _, name := range own.SkillNames() {
		if table.BaseSkill(name) == skill && (best.Name == "" || own.Skills[name] > best.Level) {
			best = own.Ability(name)
		}
	}
	if best.Name != "" {
		return best, able(who)
	}
	switch row, _ := skills.Lookup(own.Homebrew, skill); row.Kind {
	case skills.Shamanic:
		return best, refusal.Newf("%s has not learned %s. /spirit learn takes a week (p. 38).", who.Name, skill)
	case skills.Lore:
		return best, refusal.Newf("%s has no %s.", who.Name, skill)
	default:
		return own.Ability(skill), able(who)
	}
}

// atLeisure refuses what takes hours to someone in a fight.
func atLeisure(who *table.Combatant, what string) error {
	if who.ID != 0 {
		return refusal.Newf("%s takes too long for a fight, and %s is in one.", what, who.Name)
	}
	return nil
}

// refer puts a type's own clauses before the GM, and before nobody else if they would give away an unseen spirit.
func (b *bout) refer(kind kinds.Kind, secret bool) {
	var clauses table.Account
	clauses.Refer(kind.Heading())
	if secret {
		clauses.KeepSecret()
	}
	b.account.Add(clauses)
}
