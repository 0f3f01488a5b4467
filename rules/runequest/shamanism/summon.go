package shamanism

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// lesserAnswers is how often a fumble brings some random being, and not a lord of those called.
const lesserAnswers = 90

// Summon calls a spirit by its true name, in an hour for each magic point.
func Summon(r *sheet.Rite, spirit sheet.Spirit, points int) error {
	if err := cmp.Or(casting.Undisturbed(r.Who), spend(r, points)); err != nil {
		return err
	}
	r.Say("The ritual takes %s.", (table.GameTime(points) * table.Hour).Span())
	came, account := answer(r.Fight, r.Sheet, casting.Roll(r, r.Sheet.Ability(summonSkill)).Level, spirit, points, r.Source)
	r.Failed = !came
	r.Add(account)
	return nil
}

// answer is what comes of a summoning into which so many magic points went.
func answer(fight *table.Fight, summoner *sheet.Sheet, level table.Level, spirit sheet.Spirit, points int, source dice.Source) (came bool, account table.Account) {
	switch {
	case level == table.Fumble && source.Roll(core.Percentile) <= lesserAnswers:
		account.Announce("Some other being of the otherworld comes, wide awake. The GM says what.")
	case level == table.Fumble:
		account.Announce("A far mightier being of %s's kind comes, wide awake.", spirit.Name)
	case level == table.Failure || spirit.Power > points:
		account.Announce("%s does not come.", spirit.Name)
	default:
		rounds := int(level-table.Success) + 1
		account.Announce("%s appears, stunned for at least %s.", spirit.Name, prose.Count(rounds, "round"))
		account.Say("Until it comes to, it resists as if it had no magic points. A hostile spell without a target goes at it, or use /spirit combat target:%s", spirit.Name)
		called := NewSpirit(summoner.Homebrew, fmt.Sprintf("%.50s", spirit.Name), spirit.Power)
		sheet.Of(called).Effects = table.Effects{stunEffect(rounds + 1)}
		attend(fight, summoner, called)
		return true, account
	}
	return false, account
}
