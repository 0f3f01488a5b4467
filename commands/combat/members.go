package combat

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/forecast"
	"lawspeaker/rules/table/names"
)

func (e *encounter) runSetSaved() (commands.Reply, error) {
	c := e.c
	switch {
	case !slices.ContainsFunc(memberEdits, c.Has):
		return commands.Reply{}, refusal.Newf("Say what to change, as in /encounter set encounter:Bridge who:Ork count:5.")
	case c.Has(fieldOption) != c.Has(valueOption):
		return commands.Reply{}, errFieldAndValue
	}
	saved, err := arena.FindSaved(c, c.Text(arena.SavedOption))
	if err != nil {
		return commands.Reply{}, err
	}
	if err := e.layOut(saved); err != nil {
		return commands.Reply{}, err
	}
	chosen, err := e.chosenMembers()
	if err != nil {
		return commands.Reply{}, err
	}
	if err := e.changeMembers(chosen); err != nil {
		return commands.Reply{}, err
	}
	return e.store(saved.Name, saved, e.Combatants)
}

// chosenMembers are those whom the option names. Without it they are the ones that Balance would change.
func (e *encounter) chosenMembers() (chosen []*table.Combatant, err error) {
	if !e.c.Has(memberOption) {
		chosen = arena.Creatures(e.Combatants)
		if e.c.Has(numberOption) {
			chosen = arena.RankAndFile(e.Combatants)
		}
		if len(chosen) == 0 {
			return nil, refusal.Newf("Say who, with who: %s.", names.Or(table.NamesOf(e.Combatants)))
		}
		return chosen, nil
	}
	byName := map[string][]*table.Combatant{string(table.Foes): table.OnSide(e.Combatants, table.Foes), everyone: e.Combatants}
	known := []string{string(table.Foes), everyone}
	for _, member := range e.Combatants {
		for _, name := range names.Distinct(prose.Given(member.Name, arena.KindOf(member), member.Group)) {
			byName[name], known = append(byName[name], member), append(known, name)
		}
	}
	for _, alike := range e.alike() {
		byName[refOfAlike(alike)] = alike
	}
	for _, query := range names.Split(e.c.Text(memberOption)) {
		if byName[query] == nil {
			query, err = names.Match("member of that encounter", query, names.Distinct(known))
			if err != nil {
				return nil, err
			}
		}
		chosen = append(chosen, byName[query]...)
	}
	return table.Filter(e.Combatants, func(member *table.Combatant) bool { return slices.Contains(chosen, member) }), nil
}

func (e *encounter) changeMembers(chosen []*table.Combatant) error {
	c := e.c
	isNPC := func(member *table.Combatant) bool { return member.Character != nil }
	if npc := table.FirstAmong(chosen, isNPC); npc != nil && (c.Has(prowessOption) || c.Number(numberOption, 0) > 1) {
		return refusal.Newf("%s is an NPC, of whom there is one. /character set changes their skills.", npc.Name)
	}
	if err := e.place(chosen); err != nil {
		return err
	}
	for _, member := range chosen {
		if err := e.edit(member); err != nil {
			return err
		}
	}
	if c.Has(prowessOption) {
		forecast.SetFightingSkill(c.Game, chosen, c.Number(prowessOption, 0))
	}
	if !c.Has(numberOption) || c.Number(numberOption, 0) == len(chosen) {
		return nil
	}
	copies, err := e.Copies(chosen, c.Number(numberOption, 0))
	if err != nil {
		return err
	}
	place := slices.Index(e.Combatants, chosen[0])
	rest := table.Filter(e.Combatants, func(member *table.Combatant) bool { return !slices.Contains(chosen, member) })
	return e.lineUp(slices.Insert(rest, place, copies...))
}
