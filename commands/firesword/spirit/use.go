package spirit

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/combat"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var whatOption = &commands.Option{
	Name: "what", Description: "One of its spells or skills, or its Power", Required: true,
	Suggest: scene.Suggesting(func(a *act) []string {
		spirit, err := spirits.Find(a.Who, a.Text(ownOption))
		if err != nil {
			return nil
		}
		return powersOf(a.Sheet, spirit)
	}),
}

var (
	intensityOption = option.Number("intensity", "Of a sorcery spell", 1, 100)
	durationOption  = &commands.Option{Name: "duration", Description: "Of a sorcery spell, such as day, month or 3 rounds"}
	rangeOption     = &commands.Option{Name: "range", Description: "Of a sorcery spell, if beyond a short bow"}
)

var useCommand = &commands.Command{
	Name: "spirit use", Description: "Have one of your spirits cast a spell or roll a skill", Example: "/spirit use spirit:Raven what:Spot",
	Options: []*commands.Option{
		ownOption, whatOption, targetOption, attempt.ModifierOption, scene.ActorOption, intensityOption, durationOption, rangeOption,
	},
	Access: commands.Players, Mode: commands.Rolls, Run: acting(scene.Open, runUse),
}

func powersOf(own *sheet.Sheet, spirit *sheet.Spirit) []string {
	all := append(spirits.SkillsOf(own, spirit).SkillNames(), table.Power.Name())
	if spirit.Bond == sheet.Fetch {
		all = append(all, table.Intelligence.Name())
	}
	if spirit.Kind(own.Homebrew).Has(kinds.Keens) {
		all = append(all, spirits.Keening)
	}
	// The beast of a found fetish comes out on that item's terms (p. 155).
	if kind := spirit.Kind(own.Homebrew); kind.Has(kinds.Emerges) && (!spirit.Found || !kind.Has(kinds.Bestial)) {
		all = append(all, spirits.Emerging)
	}
	if spirit.Kind(own.Homebrew).Has(kinds.Drifts) {
		all = append(all, spirits.Moving)
	}
	return names.Distinct(append(spirits.SpellsOf(own, spirit), all...))
}

func runUse(a *act) (table.Account, error) {
	spirit, err := spirits.Usable(a.Fight, a.Who, a.Text(ownOption))
	if err != nil {
		return nil, err
	}
	what, err := names.Match("spell or skill", a.Text(whatOption), powersOf(a.Sheet, spirit))
	if err != nil {
		return nil, err
	}
	if spirit.Away != nil && !slices.Contains(spirit.Spells, what) {
		return nil, refusal.Newf("%s is gone into the fight, and acts there: /combat attack character:%[1]s", spirit.Name)
	}
	if !spirit.Bond.Active() || what == spirits.Moving {
		// It does nothing unless its master stops to ask (pp. 53-54).
		if err := spendAction(a); err != nil {
			return nil, err
		}
	}
	switch {
	case what == spirits.Keening:
		return keen(a, spirit)
	case what == spirits.Emerging:
		return spirits.Emerge(a.Fight, a.Who, a.Scene.Blank(), spirit, a.Dice)
	case what == spirits.Moving && combat.CastsThisRound(a.Who):
		return nil, refusal.Newf("%s casts a spell in this round, and can move %s in the next (p. 48).", a.Who.Name, spirit.Name)
	case what == spirits.Moving:
		return spirits.Move(a.Fight, a.Who, spirit), nil
	case slices.Contains(spirits.SpellsOf(a.Sheet, spirit), what):
		return castWith(a, spirit, what)
	default:
		return spirits.UseSkill(a.Fight, a.Who, spirit, what, a.Modifiers, a.Dice)
	}
}

func castWith(a *act, spirit *sheet.Spirit, name string) (table.Account, error) {
	spell, unknown := spells.Find(a.Homebrew, name)
	cast := casting.SpiritsAct(a.Sheet, spirit, spell)
	targets, err := targetsOf(a, cast.Innate && spirit.Kind(a.Homebrew).Has(kinds.Sings))
	if err := cmp.Or(unknown, err); err != nil {
		return nil, err
	}
	if len(targets) > 1 {
		cast.Spell.Targets = len(targets)
	}
	if spell.IsHostile() && !a.Has(targetOption) {
		return nil, refusal.Newf("%s needs a target: /spirit use spirit:%s what:%s target:NAME", spell.Name, spirit.Name, spell.Name)
	}
	if a.Has(intensityOption) {
		if err := cast.Intensify(a.Number(intensityOption, 1)); err != nil {
			return nil, err
		}
	}
	account, err := spirits.UseSpell(a.Fight, a.Who, targets[0], spirit, name, casterOf(a, cast, targets...))
	a.Buttons = ward.Verdicts(a.Context, a.Scene, targets[0])
	return account, err
}

// targetsOf finds the one target of a spell, or all the hearers of a song.
func targetsOf(a *act, isSong bool) (targets []*table.Combatant, err error) {
	queries, err := a.Scene.Queries(a.Text(targetOption))
	if err != nil || !isSong || len(queries) == 0 {
		target, err := a.FindOr(targetOption, a.Who)
		return []*table.Combatant{target}, err
	}
	for _, query := range queries {
		hearer, err := a.Scene.Find(query)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(targets, hearer) {
			targets = append(targets, hearer)
		}
	}
	return targets, nil
}

// casterOf aims a spirit's act.
func casterOf(a *act, cast casting.Act, targets ...*table.Combatant) spirits.Caster {
	cast.Targets, cast.Modifiers = targets, a.Modifiers
	return casting.BySpirit(a.Fight, cast, table.Manipulations{Duration: a.Text(durationOption), Range: a.Text(rangeOption)}, a.Dice)
}

func keen(a *act, spirit *sheet.Spirit) (table.Account, error) {
	if a.Who.ID != 0 {
		return spirits.Emerge(a.Fight, a.Who, a.Scene.Blank(), spirit, a.Dice)
	}
	if a.Scene.Fighting() {
		return nil, refusal.Newf("%s is not in this fight. Use /combat join first.", a.Who.Name)
	}
	if !a.Has(targetOption) {
		return nil, refusal.Newf("No enemy is here to hear %s. Name someone with target.", spirit.Name)
	}
	named, err := targetsOf(a, true)
	if err != nil {
		return nil, err
	}
	hearers, err := spirits.Hearers(a.Who, spirit, named)
	if err != nil {
		return nil, err
	}
	dread, _ := spells.Shelf.Get(a.Homebrew, "Demoralize I")
	dread.Targets = len(hearers)
	cast := casting.Act{Spell: dread, Until: &table.Expiry{Time: a.Fight.Now + table.Week}, Innate: true}
	return spirits.Keen(a.Fight, a.Who, hearers, spirit, casterOf(a, cast, hearers...))
}
