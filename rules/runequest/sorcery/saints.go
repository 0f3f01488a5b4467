package sorcery

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Devote sacrifices Power towards having a saint as patron, and no more than is still owed.
func Devote(r *sheet.Rite, saint schools.Saint, power int) error {
	s := r.Sheet
	owed := saint.Power - s.Saints[saint.Name]
	var bar string
	switch school := s.College(); {
	case owed <= 0:
		return refusal.Newf("%s is %s's patron already. /sorcery invoke calls for the blessing.", saint.Name, r.Who.Name)
	case school.Name != "" && !slices.Contains(school.Saints, saint.Name):
		bar = fmt.Sprintf("%s does not follow %s.", school.Name, saint.Name)
	case s.Faith().Saintless:
		bar = fmt.Sprintf("The %s have no saints.", s.Faith().Name)
	}
	if err := casting.Waive(r, bar); err != nil {
		return err
	}
	power = min(power, owed)
	if err := cmp.Or(casting.Undisturbed(r.Who), checkCaste(r, saint)); err != nil {
		return err
	}
	if err := casting.Sacrifice(r, power); err != nil {
		return err
	}
	if s.Saints == nil {
		s.Saints = map[string]int{}
	}
	if s.Saints[saint.Name] == 0 {
		r.TellTime("Learning the secret prayers", table.Week)
		r.AskGM("The prayers are taught only to a devout follower of %s.", saint.Name)
	}
	s.Saints[saint.Name] += power
	if power < owed {
		r.Announce("%s prays to %s, who asks %d more Power.", r.Who.Name, saint.Name, owed-power)
	} else {
		r.Announce("%s is now %s's patron saint.", saint.Name, r.Who.Name)
	}
	return nil
}

func checkCaste(r *sheet.Rite, saint schools.Saint) error {
	switch caste := r.Sheet.Caste; {
	case len(saint.Castes) == 0 || slices.Contains(saint.Castes, caste) || slices.Contains(r.Sheet.Faith().Patrons, saint.Name):
	case caste != "":
		return refusal.Newf("Only a %s can have %s as patron, and %s is a %s. Where custom differs, the GM can clear the sheet's caste.",
			names.Or(saint.Castes), saint.Name, r.Who.Name, caste)
	case r.Sheet.Saints[saint.Name] == 0:
		r.AskGM("In most lands only a %s can have %s as patron.", names.Or(saint.Castes), saint.Name)
	}
	return nil
}

// endBattle ends the blessings that were for one fight.
func endBattle(fight *table.Fight, _ dice.Source) (account table.Account) {
	for _, who := range fight.Combatants {
		s := sheet.Of(who)
		for _, name := range slices.Sorted(maps.Keys(s.Saints)) {
			if saint, _ := schools.Saints.Get(s.Homebrew, name); saint.Battle {
				account.Ends(who, s.Effects.RemoveNamed(blessingOf(saint)))
			}
		}
	}
	return account
}

func blessingOf(saint schools.Saint) string { return saint.Name + "'s Blessing" }

const callingOnSaint = "Calling on a saint"

// Invoke calls for a patron's blessing, which nothing dispels. Metal is a weapon or a location of owner's, for a saint who needs one.
func Invoke(r *sheet.Rite, saint schools.Saint, metal string, owner *table.Combatant) error {
	s, bearer := r.Sheet, sheet.Of(owner)
	if owner != r.Who && !saint.DoublesMetal {
		return refusal.Newf("%s blesses only the devotee, so leave out target.", saint.Name)
	}
	if s.Saints[saint.Name] < saint.Power {
		return refusal.Newf("%s is not %s's patron: that takes %d Power, with /sorcery saint.", saint.Name, r.Who.Name, saint.Power)
	}
	until, err := r.ParseDuration(saint.Lasts)
	if err != nil {
		return err
	}
	effect := table.Effect{Name: blessingOf(saint), Modifiers: slices.Clone(saint.Modifiers), Until: until, Note: saint.Note}
	var piece sheet.Relic
	if saint.DoublesMetal {
		if piece, err = blessedPiece(bearer, metal, fmt.Sprintf("%.30s from %.24s", effect.Name, r.Who.Name)); err != nil {
			return err
		}
		effect.Note = piece.Note
	}
	if err := cmp.Or(casting.Able(r.Who), casting.Unbarred(r.Who, effect.Name)); err != nil {
		return err
	}
	// One action calls on any number of saints.
	if err := combat.CheckAction(r.Who); err != nil && !s.Bears(callingOnSaint) {
		return err
	}
	if hasBlessing(bearer, effect, piece) {
		return refusal.Newf("%s has that blessing already.", owner.Name)
	}
	r.Announce("%s has %s, %s.", owner.Name, effect.Name, until)
	r.Figured(owner, "", effect.Note)
	r.Refer(saint.Heading())
	if saint.Battle && !r.Who.InFight() {
		r.AskGM("%s answers only if a battle is about to begin.", saint.Name)
	}
	if r.Who.InFight() {
		r.AskGM("It holds from strike rank 1 of this round, and so for any roll that has been made since.")
		cost, thisRound := table.Modifiers{{Aspect: table.OnActions, Amount: -1}}, table.Expiry{Round: max(1, r.Round)}
		if err := s.Effects.Add(table.Effect{Name: callingOnSaint, Until: thisRound, Modifiers: cost}); err != nil {
			return err
		}
	}
	if err := casting.Sacrifice(r, 1); err != nil {
		return err
	}
	s.Shed(effect.Name)
	if saint.DoublesMetal {
		return moveBlessing(r, bearer, piece)
	}
	return bearer.Effects.Add(effect)
}

func hasBlessing(s *sheet.Sheet, blessing table.Effect, piece sheet.Relic) bool {
	if old := s.Relic(piece.Name); old != nil {
		return old.Note == piece.Note
	}
	return slices.ContainsFunc(s.Effects, func(old table.Effect) bool { return old.Name == blessing.Name && old.Note == blessing.Note })
}
