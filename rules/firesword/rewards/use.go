package rewards

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/combat"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/learning"
)

// A Handling is one use of an item.
type Handling struct {
	// At is the item's place on the sheet of its User. Target is nil unless it is used on someone.
	User, Target *table.Combatant
	At           int
	// For is the skill or the spell that it is used for.
	For string
	// Learner has the user's checks, under the limits of the Session.
	Learner learning.Learner
	Session int
	// ByGM can make the GM's choices. Forced can put anything on the target.
	ByGM, Forced bool
	// Blank gives a combatant to fill in, for a spirit that takes a body.
	Blank func() *table.Combatant
}

// A use is a handling under way.
type use struct {
	Handling
	*sheet.Rite
	Use
	sheet *sheet.Sheet
	item  *sheet.Item
	kind  Item
	// subject is whom it acts on.
	subject *table.Combatant
	// origin is that of the stored spell that it gives back, if any.
	origin sheet.Origin
}

// Handle uses an item. After a refusal, the sheets must be thrown away.
func Handle(r *sheet.Rite, h Handling) error {
	s := sheet.Of(h.User)
	u := &use{Handling: h, Rite: r, sheet: s, item: &s.Items[h.At], subject: cmp.Or(h.Target, h.User)}
	u.kind, _ = Items.Get(s.Homebrew, u.item.Kind)
	if u.kind.Use != nil {
		u.Use = *u.kind.Use
	}
	if err := u.allow(); err != nil {
		return err
	}
	// What is done for someone who cannot act takes no action of theirs.
	free := u.Free || ritual.Able(h.User) != nil
	if err := u.perform(); err != nil || free {
		return err
	}
	return combat.Rules{}.SpendAction(h.User)
}

// Rescue sets off the items that act by themselves for a bearer who is down (p. 154).
func Rescue(fight *table.Fight, who *table.Combatant, source dice.Source) table.Account {
	r, s := &sheet.Rite{Fight: fight, Source: source}, sheet.Of(who)
	for at, item := range s.Items {
		kind, _ := Items.Get(s.Homebrew, item.Kind)
		if use := kind.Use; use != nil && who.Down() && !item.Dormant && use.Terms == (Terms{WhenDown: true, Keeps: true, Self: use.Self}) {
			// One that is of no use now refuses before it has drawn a die or changed anything.
			_ = Handle(r, Handling{User: who, At: at})
		}
	}
	return r.Account
}

func (u *use) perform() error {
	r, s, h := u.Rite, u.sheet, u.Handling
	switch {
	case u.item.Dormant:
		return u.attune()
	case u.kind.Use == nil && u.For != "" && u.kind.Spirit != nil && u.kind.Spirit.Trains != "":
		return u.chooseTraining()
	case u.kind.Use == nil && u.item.Lent.Spirit != "":
		return refusal.Newf("Its spirit does the work: see /spirit show, /spirit use and /spirit combat.")
	case u.kind.Prayer > 0 && u.item.Subject == "" && u.item.Deity != s.Membership("").Deity:
		u.item.Deity = s.Membership("").Deity
		r.Announce("%s dedicates %s", h.User.Name, u.item)
		return nil
	}
	if err := u.wait(); err != nil {
		return err
	}
	if u.kind.Use == nil || u.item.MagicPoints > 0 {
		return sorcery.Drink(r, h.User, h.At)
	}
	if err := u.pay(); err != nil {
		return err
	}
	start := len(r.Account)
	if err := u.prepare(); err != nil {
		return err
	}
	if err := u.act(); err != nil {
		return err
	}
	r.Refer(u.kind.Entry)
	headline := table.Step{Text: h.User.Name + " uses " + u.item.Name + table.AimedAt(h.User, []*table.Combatant{u.subject}), Outcome: true}
	r.Account = slices.Insert(r.Account, start, headline)
	u.wear()
	return nil
}
