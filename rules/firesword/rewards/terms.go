package rewards

import (
	"slices"

	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

func (u *use) allow() error {
	aimed := len(u.Spells) > 0 || u.Antidote || u.Revives || u.Stores || u.Routs
	affects := aimed || u.Poison != "" || u.lingers()
	switch name := u.item.Name; {
	case u.subject != u.User && (u.Self || !affects):
		return refusal.Newf("%s works only for its bearer. /item give hands it over.", name)
	case u.subject != u.User && !aimed && !u.Forced:
		return refusal.Newf("The GM decides whether %s gets %s: /item use item:%[2]s character:%s target:%[1]s",
			u.subject.Name, name, u.User.Name)
	case u.WhenDown && !u.User.Down():
		return refusal.Newf("%s does that only while its bearer is incapacitated.", name)
	case u.WhenDown || (u.subject == u.User && u.cures()):
		// A friend can hold it to their lips.
		return nil
	default:
		return ritual.Able(u.User)
	}
}

func (u *use) cures() bool {
	return u.Antidote || u.Revives || slices.ContainsFunc(u.Spells, func(name string) bool {
		spell, _ := spells.Shelf.Get(u.sheet.Homebrew, name)
		return spell.Cure != nil
	})
}

// wait refuses a use that comes too soon, and otherwise starts the time until the next. Vet has checked the spans.
func (u *use) wait() error {
	pause := table.Effect{Name: pauseAfter(u.kind)}
	switch {
	case u.item.ReadyAt > u.Now:
		return refusal.Newf("%s works again on %s. The GM moves /campaign time.", u.item.Name, u.item.ReadyAt)
	case u.item.ReadyIn > u.Session:
		return refusal.Newf("%s works once a session.", u.item.Name)
	case slices.Contains(u.sheet.Effects.Names(), pause.Name):
		return refusal.Newf("%s must let %s pass after one %s. The GM moves /campaign time.", u.User.Name, u.Pause, u.kind.Name)
	case u.Every == everySession:
		u.item.ReadyIn = u.Session + 1
	case u.Every != "":
		span, _ := table.ParseSpan(u.Every)
		u.item.ReadyAt = u.Now + span
	}
	if u.Pause == "" {
		return nil
	}
	span, _ := table.ParseSpan(u.Pause)
	pause.Until.Time = u.Now + span
	return u.sheet.Effects.Add(pause)
}

// prepare spends the time that a use takes, and calls out the spirit that it needs.
func (u *use) prepare() error {
	if span, err := table.ParseSpan(u.Takes); u.Takes != "" && err == nil && !u.isLesson() {
		if err := ritual.Undisturbed(u.User); err != nil {
			return err
		}
		u.TellTime("The rite", span)
	}
	if u.item.Lent.Spirit == "" {
		return nil
	}
	called, err := spirits.CallOut(u.Fight, u.User, u.item.Lent.Spirit)
	u.Add(called)
	return err
}

func (u *use) pay() error {
	if held := max(1, u.item.Count); held < u.Doses {
		return refusal.Newf("That takes %d doses of %s, and %s has %d.", u.Doses, u.item.Name, u.User.Name, held)
	}
	if u.Cost == 0 {
		return nil
	}
	return u.sheet.SpendMagicPoints(u.Cost)
}

// wear takes the use off the item, and its share of the value.
func (u *use) wear() {
	switch item := u.item; {
	case u.Cost > 0 && !u.wearsOut():
		u.Figured(u.User, "", "Spent: "+sorcery.MagicPoints(u.Cost))
	case !u.wearsOut() || item.Lasting:
	case item.Charges > 1:
		item.Value -= item.Value / item.Charges
		item.Charges--
		u.Figured(u.User, "", Describe(*item, u.Now)+".")
	default:
		left := item.Count - max(1, u.Doses)
		if _, err := Part(u.sheet, u.At, max(1, u.Doses)); err == nil && left > 0 {
			u.Figured(u.User, "", Describe(u.sheet.Items[u.At], u.Now)+" left.")
		}
	}
}
