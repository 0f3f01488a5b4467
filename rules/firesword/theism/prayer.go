package theism

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Pray spends as much Prayer as a spell cost, to regain it for oneself, another, or a cult spirit of theirs (pp. 45, 53, 74).
// It takes no roll.
func Pray(r *sheet.Rite, who, beneficiary *table.Combatant, name string) error {
	s, owner, spell := sheet.Of(who), sheet.Of(beneficiary), sheet.DivineSpell{Name: name}
	settleLinks(r.Fight)
	at, err := findSpent(owner, "", name)
	spirit := slices.IndexFunc(owner.Spirits, func(spirit *sheet.Spirit) bool {
		return spirit.Bond.Cult() && slices.Contains(spirit.Spent, name)
	})
	if err == nil {
		spell, spirit = owner.Spells[at], -1
	} else if spirit < 0 {
		return err
	}
	deity, points := owner.DeityOf(spell), owner.CostOf(spell)
	switch err := cmp.Or(ritual.Able(who), s.AffordPrayer(deity, points)); {
	case !spell.Own():
		return refusal.Newf("Only a ceremony makes good a borrowed spell. Use /magic regain.")
	case !s.Membership(deity).Initiated():
		return refusal.Newf("%s is a spell of %s, and only an initiate of that cult can pray for it.", name, deity)
	case owner.Membership(deity).Rank == "":
		return refusal.Newf("%s is not in the cult of %s.", beneficiary.Name, deity)
	case who != beneficiary && checkOpen(beneficiary) != nil:
		return checkOpen(beneficiary)
	case who == beneficiary && name == spells.Prayer && spirit < 0:
		return refusal.Newf("Prayer spent on one's own Prayer gains nothing. Use /magic regain.")
	case err != nil:
		return err
	case spirit < 0:
		r.Conclude("%s regains %s.", beneficiary.Name, restore(owner, at))
		liftDarkness(r, beneficiary, name)
		lapseLoans(r, beneficiary, name)
		remindToCast(r, owner, name)
	default:
		owner.Spirits[spirit].Regain(name)
		r.Conclude("%s regains %s.", owner.Spirits[spirit].Name, name)
	}
	if who != beneficiary {
		r.AskGM("This works only if %s means it. A prayer that was bought, or ordered by the temple, regains nothing.", who.Name)
	}
	r.Figured(who, who.Name+" prays to "+deity, fmt.Sprintf("%d Prayer spent, %d left", points, s.Prayers(deity)-points))
	return s.SpendPrayer(deity, points)
}

// MakeStick stores 1 to 3 points of Prayer in incense: an Enchant roll, then Bless of that size, then the Prayer (p. 11).
func MakeStick(r *sheet.Rite, who *table.Combatant, deity string, points int) (made bool, err error) {
	s := sheet.Of(who)
	if err := ritual.Undisturbed(who); err != nil {
		return false, err
	}
	if !s.Membership(deity).Initiated() {
		return false, refusal.Newf("Only an initiate of a cult can make its prayer sticks.")
	}
	bless := "Bless " + strings.Repeat("I", points)
	if len(ownReady(s, deity, bless)) == 0 || len(ownReady(s, deity, spells.Prayer)) < points {
		return false, refusal.Newf("For a stick of that size, %s needs %s and %d Prayer from %s, all ready.",
			who.Name, bless, points, deity)
	}
	made, err = ritual.Prepare(r, who)
	if err != nil {
		return false, err
	}
	if !made || !cast(r, who, ownReady(s, deity, bless)[:1]) || !cast(r, who, ownReady(s, deity, spells.Prayer)[:points]) {
		r.Conclude("%s spoils the incense.", who.Name)
		return false, nil
	}
	r.Conclude("%s makes a prayer stick with %d Prayer to %s.", who.Name, points, deity)
	return true, s.AddItem(sheet.Item{Name: "Prayer stick", Prayer: points, Deity: deity})
}

// ownReady is ReadyFrom without the spells of others. With no deity, it takes any.
func ownReady(s *sheet.Sheet, deity, name string) []int {
	return slices.DeleteFunc(s.Ready(name), func(at int) bool {
		return !s.Spells[at].Own() || (deity != "" && s.DeityOf(s.Spells[at]) != deity)
	})
}

// cast rolls once for some castings of one's own spell, as part of a rite. Only a plain failure keeps them.
func cast(r *sheet.Rite, who *table.Combatant, places []int) bool {
	s := sheet.Of(who)
	spell := s.Spells[places[0]]
	roll := ritual.Roll(r, who, s.CastingSkill(spell), "cast")
	r.Account[len(r.Account)-1].Text = who.Name + " casts " + spell.Name
	if roll.Level != table.Failure {
		for _, at := range places {
			s.Spend(at)
		}
	}
	return roll.Succeeded()
}
