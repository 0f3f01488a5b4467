package harm

import (
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// namedStand is the total on which anyone named stays up, whatever the damage (p. 31).
const namedStand = 10

func (w *wound) staysUp(tiesStand bool) bool {
	w.Stand = &table.Stand{Sides: w.victim.Size().Die()}
	if die, found := w.own.Find(table.StandDie); found {
		w.Stand.Sides = max(w.Stand.Sides, die.Amount)
	}
	w.drawToStand()

	terms := w.own.Of(table.OnStand)
	for _, against := range w.Hit.Terms.Of(aspects.Incapacitate) {
		terms = terms.With(table.OnStand, against.Name, -against.Amount)
	}
	withoutSize := w.Stand.Face + terms.Sum(table.OnStand)
	w.Stand.Terms = terms
	if !w.losesToSize() {
		w.Stand.Terms = slices.Concat(terms, w.bulk(table.OnStand, 1))
	}

	switch total := w.Stand.Face + w.Stand.Terms.Sum(table.OnStand); {
	case w.Stand.Face == 1:
		return false
	case w.Victim.Named && max(w.Stand.Face, withoutSize) >= namedStand:
		return true
	default:
		return total > w.Through || (total == w.Through && tiesStand)
	}
}

func (w *wound) drawToStand() {
	stand := w.Stand
	note := func(format string, args ...any) { stand.Remarks = append(stand.Remarks, fmt.Sprintf(format, args...)) }
	draw := func() int {
		face := w.source.Roll(stand.Sides)
		for reroll, found := w.own.Find(aspects.RerollOnes); found && face == 1; face = w.source.Roll(stand.Sides) {
			note("a 1 drawn again (%s)", reroll.Name)
		}
		return face
	}
	face, other, reason := table.Twice(w.own, draw, higher)
	if will, found := w.own.Find(skills.OneMore); found {
		further := draw()
		face, other, reason = max(face, further), min(face, further), &will
	}
	stand.Face = face
	if reason != nil {
		note("%s (%s), the other %d", reason.Aspect, reason.Name, other)
	}
	if second, found := w.own.Find(table.SecondStandDie); found {
		extra := w.source.Roll(second.Amount)
		note("the better of %d and d%d %d (%s)", face, second.Amount, extra, second.Name)
		stand.Face = max(face, extra)
	}
}

// saved tries what can keep a victim up after a failed roll: chances first, and then what would be spent.
func (w *wound) saved() bool {
	saves := w.own.Of(table.StandSave)
	for _, save := range saves {
		if save.Amount >= sheet.SureSave {
			continue
		}
		face := w.source.Roll(sheet.SureSave)
		w.Stand.Remarks = append(w.Stand.Remarks, fmt.Sprintf("d20 %d (%s)", face, save.Name))
		if face <= save.Amount {
			return true
		}
	}
	save, _ := saves.Find(table.StandSave)
	if save.Amount < sheet.SureSave {
		return false
	}
	w.remark("kept up by %s", save.Name)
	w.victim.Effects.Notice(table.Saved)
	return true
}
