package battle

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var procedures = map[spells.Procedure]func(*casting.Plan) error{
	spells.Enchanting: func(*casting.Plan) error { return casting.ErrEnchantment },
	"control":         planControl,
	"detect":          planDetect,
	"disrupt":         planDisruption,
	"farsee":          planFarsee,
	"glamour":         shaping(disguise),
	"ignite":          planIgnite,
	"manifest":        shaping(manifest),
	"place":           place,
	"protect":         planProtection,
	"rejoin":          func(p *casting.Plan) error { return Rejoin(p, rejoining, true) },
	"thing":           planThing,
	"vigor":           shaping(invigorate),
	"wall":            planWall,
}

func shaping(shape func(*table.Combatant, *table.Effect)) func(*casting.Plan) error {
	return func(p *casting.Plan) error {
		p.Shape = shape
		return nil
	}
}

// manifest makes Visibility as hard to dispel as the spirit's POW.
func manifest(spirit *table.Combatant, effect *table.Effect) {
	effect.Magic.Backing = max(0, sheet.Of(spirit).Characteristic(table.Power)-effect.Magic.Effect)
}

// disguise notes a Glamour that adds more than half to APP.
func disguise(who *table.Combatant, effect *table.Effect) {
	if 2*effect.Modifiers.Sum(core.OnCharacteristic) > sheet.Of(who).Characteristics[table.Charm] {
		effect.Note += "; unrecognizable"
	}
}

// invigorate holds Vigor to its half a hit point for 2 CON, which would otherwise give a whole one.
func invigorate(_ *table.Combatant, effect *table.Effect) {
	if excess := effect.Modifiers.Sum(core.OnCharacteristic) / 4; excess > 0 {
		effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: core.OnHitPoints, Amount: -excess, On: []string{core.General}})
	}
}

// planThing notes the object that a spell is cast on.
func planThing(p *casting.Plan) error {
	thing, err := thingOf(p)
	if thing == "" && p.Take(core.AllArmor) {
		thing = core.AllArmor
	}
	if item, named := p.NamedItem(); named && thing == "" && p.Spell.Tally == nil {
		thing = item.Name
		p.TakeItem()
	}
	if thing != "" && p.Spell.Tally != nil {
		// Repair would otherwise go to the most damaged weapon.
		tally := *p.Spell.Tally
		tally.Repairs = false
		p.Spell.Tally = &tally
	}
	if thing == "" {
		// It is aimed at someone, whose wards then meet it.
		p.Spell.Tags = table.Filter(p.Spell.Tags, func(tag string) bool { return tag != casting.OnThing })
	}
	p.Spell.Note += prose.Optional(" (%s)", thing)
	p.Shape = standingAt(thing)
	return err
}

// standingAt names a casting for its thing or place, or else numbers it, so that it takes the place of none elsewhere.
func standingAt(spot string) func(*table.Combatant, *table.Effect) {
	return func(bearer *table.Combatant, effect *table.Effect) {
		first := effect.Name
		effect.Name += prose.Optional(" (%s)", spot)
		for count := 2; spot == "" && sheet.Of(bearer).Bears(effect.Name); count++ {
			effect.Name = fmt.Sprintf("%s #%d", first, count)
		}
	}
}

// planIgnite has even a friend resist the lighting of what they wear.
func planIgnite(p *casting.Plan) error {
	p.Spell.Hostile = len(p.At) > 0 && p.At[0] != p.Caster
	return planThing(p)
}

// place leaves a spell with its caster. A target only marks the spot, which must be in range.
func place(p *casting.Plan) error {
	p.Spell.Contest = spells.Unresisted
	if !p.Free && len(p.At) > 0 {
		p.Redirect(func(a *casting.Act) *table.Combatant { return a.Caster })
	}
	return nil
}

// thingOf is the object that the option against names, fit to stand in a note.
func thingOf(p *casting.Plan) (string, error) {
	if p.Against == "" {
		return "", nil
	}
	return names.Tidy("thing", p.Against)
}

// spotOf names the thing or the other person that a placed spell is aimed at, if any.
func spotOf(p *casting.Plan) (string, error) {
	thing, err := thingOf(p)
	if thing == "" && len(p.At) > 0 && p.At[0] != p.Caster && !p.Free {
		thing = p.At[0].Name
	}
	return thing, err
}

func planDetect(p *casting.Plan) error {
	p.Shape = func(_ *table.Combatant, effect *table.Effect) {
		strength := p.Intensity + p.Backing + p.Strengthening()
		effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: spells.Detection, Amount: strength})
	}
	if p.Ability != nil && slices.ContainsFunc(p.Ability.Modifiers, func(m table.Modifier) bool { return m.Name == sheet.NoFocus }) {
		return cmp.Or(p.Unmet("%s needs a focus to point the way: /cult focus spell:%s focus:true.", p.Spell.Name, p.Spell.Name), place(p))
	}
	return place(p)
}

// planFarsee helps Search only where it is turned on one thing.
func planFarsee(p *casting.Plan) error {
	watched, err := spotOf(p)
	if watched == "" {
		p.Spell.Each = nil
	} else {
		p.Spell.Note += "; +{5}% to Search of " + watched + " alone"
		p.Shape = func(viewer *table.Combatant, effect *table.Effect) {
			effect.Magic.Source = watched
			isTwin := func(old table.Effect) bool {
				return old.Name == effect.Name && cmp.Or(old.Magic.Source, watched) != watched
			}
			if slices.ContainsFunc(*viewer.Effects(), isTwin) {
				effect.Name += " (" + watched + ")"
			}
		}
	}
	return cmp.Or(err, place(p))
}

// glowMetres is how far a Lightwall lights.
const glowMetres = 10

// planWall raises a wall or, with "move", gives an action to moving one that is up.
func planWall(p *casting.Plan) error {
	spot, err := spotOf(p)
	if !p.Take(core.Moving) {
		p.Spell.Note += prose.Optional(", by %s", spot)
		p.Shape = standingAt(spot)
		if len(p.At) > 0 && !p.Free && p.Caster.Gap(p.At[0]) > glowMetres {
			p.Spell.Modifiers = nil
		}
		return cmp.Or(err, place(p))
	}
	if !slices.Contains(p.Sheet.Effects.Spells(), p.Spell.Name) {
		return refusal.Newf("%s has no %s up to move. Leave out with:move to cast one.", p.Caster.Name, p.Spell.Name)
	}
	p.Ability, p.Cost, p.Price, p.Lines, p.Ranks = nil, 0, nil, nil, p.Sheet.DexterityRank()
	p.Spell.Contest, p.Spell.Judge = spells.Unresisted, ""
	p.Instead = func(a *casting.Act) {
		a.Say("The %s that is up moves 1 m a strike rank%s.", a.Spell.Name, prose.Optional(", towards %s", spot))
	}
	return cmp.Or(err, casting.CheckActive(p.Caster))
}

// planProtection can armor a thing in the place of a body.
func planProtection(p *casting.Plan) error {
	if item, named := p.NamedItem(); named {
		p.Spell.Weapon, p.Spell.Group, p.Spell.Note = names.Fold(item.Name), p.Spell.Name+" on an item", "+{1} armor points"
		p.Spell.Each = []spells.Scaled{{Modifier: table.Modifier{Aspect: table.ParryArmor, Amount: 1}}}
		return nil
	}
	thing, err := thingOf(p)
	if thing == "" {
		return err
	}
	p.Spell.Each, p.Spell.Group, p.Spell.Note = nil, p.Spell.Name+" on a thing", p.Spell.Note+" for "+thing
	p.Shape = func(_ *table.Combatant, effect *table.Effect) {
		effect.Name, effect.Magic.Source = effect.Name+" ("+thing+")", thing
	}
	return place(p)
}

// planDisruption can harm a thing, which does not resist.
func planDisruption(p *casting.Plan) error {
	item, named := p.NamedItem()
	thing, err := thingOf(p)
	if err != nil || p.Spell.Damage == nil {
		return err
	}
	if !named && thing == "" {
		// It harms a body, which a discorporate shaman still has.
		if len(p.At) > 0 && !sheet.Of(p.At[0]).IsDiscorporate() {
			p.Spell.Only.NotTarget = append(slices.Clip(p.Spell.Only.NotTarget), "spirit")
		}
		return nil
	}
	dice := p.Spell.Damage.Dice
	p.Spell.Hostile, p.Spell.Damage, p.Spell.Tags = false, nil, append(slices.Clip(p.Spell.Tags), "offensive")
	if !named {
		p.Spell.Tally = &spells.Tally{Dice: dice, Of: "damage to " + thing}
		return place(p)
	}
	p.Spell.Weapon = names.Fold(item.Name)
	p.Deed = func(a *casting.Act, owner *table.Combatant) {
		worn := sheet.Of(owner).Wear(item.Name, a.Draw(dice, 1))
		a.Tell(owner, owner.Name+"'s "+item.Name+cmp.Or(prose.If(worn.IsBroken(), " breaks"), " is struck"),
			prose.Count(worn.PointsLeft(), "armor point")+" left")
	}
	return nil
}
