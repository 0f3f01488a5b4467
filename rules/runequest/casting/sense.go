package casting

import (
	"cmp"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

// SenseStrength is the points of battle magic that each level of a shaman's Second Sense has against defensive magic.
const SenseStrength = 2

// SenseMetres is how far each level reaches.
const SenseMetres = 50

// Sense turns on someone each magical sense that the character has. Detect Truth counts only if they are lying.
func Sense(r *sheet.Rite, other *table.Combatant, lying bool) error {
	own := r.Sheet.Modifiers()
	placed := r.Who.InFight() && other.InFight()
	if sight, has := own.Find(spells.SecondSight); has && sight.Name != traditions.SecondSense {
		seeBySight(r, other)
	} else if level := r.Sheet.Gift(traditions.SecondSense).Level; level > 0 && placed && r.Who.Gap(other) > SenseMetres*level {
		r.Announce("%s is beyond the %d metres of Second Sense.", other.Name, SenseMetres*level)
	} else if level > 0 {
		senseAura(r, other, level)
	}
	if own.Has(spells.SoulSight) {
		seeSoul(r, other)
	}
	for _, effect := range slices.Clone(r.Sheet.Effects) {
		switch {
		case effect.Magic.Points == 0 || Sought(effect.Magic.Spell) == "":
		case r.Who.InFight() && isAsleep(own, effect):
			r.Announce("%s lies dormant, until /sorcery concentrate gives it an action.", effect.Name)
		default:
			seek(r, other, effect)
		}
	}
	if vision, has := own.Find(spells.MysticVision); has {
		seeMagic(r, other, vision.Amount)
	}
	if own.Has(spells.Truth) {
		hear(r, other, lying)
	}
	if isTwilight(r.Now) {
		r.Announce("Twilight shows the magic on %s: %s.", other.Name, cmp.Or(magicOn(other), "none"))
	}
	if len(r.Account) == 0 {
		return refusal.Newf("%s has no Detect, Find, Show, Mystic Vision, Second Sight or Soul Sight up.", r.Who.Name)
	}
	return nil
}

func seeSoul(r *sheet.Rite, other *table.Combatant) {
	s := sheet.Of(other)
	if s.IsVeiled() {
		r.Announce("Soul Sight: %s has no aura.", other.Name)
		return
	}
	aura := AuraOf(s)
	r.Announce("Soul Sight: %s %s, has %d magic points, bears %s of spells, and is %s.",
		other.Name, aura.beside(r.Sheet.Characteristic(table.Power)), aura.MagicPoints, Points(pointsBorne(s)), devotion(s))
	for _, relic := range table.Filter(s.Relics, sheet.Relic.HoldsPoints) {
		r.Say("%s has %d magic points.", relic.Name, relic.Points)
	}
	seePossessors(r, other)
}

// senseAura is a look by Second Sense, whose concentration takes an action in a fight.
func senseAura(r *sheet.Rite, other *table.Combatant, level int) {
	if r.Who.Down() {
		r.Announce("Second Sense takes concentration, and %s is in no state for that.", r.Who.Name)
		return
	}
	if r.Who.InFight() && combat.Spend(r.Who) != nil {
		r.Announce("Second Sense takes an action, and %s has none to give it.", r.Who.Name)
		return
	}
	wards, through := Pierce(r.Who, other, SenseStrength*level, r.Source)
	if through {
		seeAura(r, traditions.SecondSense, other)
		aimByAuras(r)
	}
	r.Add(wards)
}

// aimByAuras gives the round in which a shaman concentrates on Second Sense what Second Sight gives.
func aimByAuras(r *sheet.Rite) {
	if !r.Who.InFight() {
		return
	}
	sight, _ := spells.Battle.Get(r.Sheet.Homebrew, "Second Sight")
	look := table.Effect{Name: traditions.SecondSense, Modifiers: slices.Clone(sight.Modifiers), Until: table.Expiry{Round: r.Round}}
	if r.Sheet.Effects.Add(look) == nil {
		r.Say("For this round, it aims blows in the dark at what has an aura.")
	}
}

// seeMagic takes an action in a fight, unless the viewer is concentrating on the spell already.
func seeMagic(r *sheet.Rite, other *table.Combatant, intensity int) {
	isIdle := func(spell table.Effect) bool {
		return spell.Modifiers.Has(spells.MysticVision) && isAsleep(r.Sheet.Modifiers(), spell)
	}
	if r.Who.InFight() && slices.ContainsFunc(r.Sheet.Effects, isIdle) && combat.Spend(r.Who) != nil {
		r.Announce("Mystic Vision takes an action, and %s has none to give it.", r.Who.Name)
		return
	}
	r.Announce("Mystic Vision: on %s it shows %s.", other.Name, scry(other, intensity))
	if r.Sheet.Bears("blind") || r.Sheet.Modifiers("scan").Sum(core.SkillShare) < 0 {
		r.AskGM("%s's sight is hindered, and Mystic Vision shows nothing to eyes that cannot see.", r.Who.Name)
	}
	seePossessors(r, other)
}

// seeBySight misses a spirit that is only on the spirit plane. One that can strike a blow is on the mundane one.
func seeBySight(r *sheet.Rite, other *table.Combatant) {
	s := sheet.Of(other)
	if s.IsBodiless() && len(s.Arms()) == 0 && !s.Modifiers().Has(core.Manifest) && !r.Sheet.IsSpirit() {
		r.Announce("Second Sight: %s bears no Visibility, and shows only to a roll of Spirit Sense.", other.Name)
		return
	}
	seeAura(r, "Second Sight", other)
}

// seeAura shows POW, and so a fetch and what is enchanted, but no spell.
func seeAura(r *sheet.Rite, sense string, other *table.Combatant) {
	s := sheet.Of(other)
	aura := AuraOf(s)
	r.Announce("%s: %s %s.", sense, other.Name, aura.beside(r.Sheet.Characteristic(table.Power)))
	if s.IsShaman() && !s.IsDiscorporate() && aura.Power > 0 {
		r.Say("A fetch overlies %s, in a form that the viewer's own people would give it.", other.Name)
		if other != r.Who {
			r.Add(r.Sheet.Taboos(traditions.Meeting))
		}
		if s.Gift(traditions.ConcealFetch).Level > 0 {
			r.AskGM("%s has Conceal Fetch, so say whether the viewer can make it out.", other.Name)
		}
	}
	seePossessors(r, other)
	if len(s.Relics) > 0 {
		r.Say("The POW of these shows, unless something thick covers them: %s.", prose.And(s.RelicNames()))
	}
}

// seePossessors is what any magical view of an aura shows of those who share the body.
func seePossessors(r *sheet.Rite, other *table.Combatant) {
	for _, possessor := range sheet.Of(other).Possessors {
		if possessor.Covert {
			r.AskGM("%s's aura is cloudy, where another spirit overlaps it.", other.Name)
		} else {
			r.AskGM("The aura has the shape of %s's, with %s's own soul an ugly smudge inside it.", possessor.Name, other.Name)
		}
	}
}

func hear(r *sheet.Rite, speaker *table.Combatant, lying bool) {
	const radius = 5
	site, fixed := r.Sheet.Modifiers().Find(spells.Site)
	if fixed && speaker.InFight() && max(speaker.Position-site.Amount, site.Amount-speaker.Position) > radius {
		r.Announce("Detect Truth shows nothing: %s is more than %d m from its spot.", speaker.Name, radius)
		return
	}
	if !lying {
		r.Announce("Detect Truth shows nothing, unless %s lies: add lying:true.", speaker.Name)
		return
	}
	roll := core.Overcome("Magic points", Force(r.Sheet), Resistance(sheet.Of(speaker)), r.Source)
	r.Failed = !roll.Succeeded()
	if r.Failed {
		r.Announce("Detect Truth: %s's lie goes unnoticed.", speaker.Name)
	} else {
		r.Announce("Detect Truth: %s glows darkly to the god's initiates.", speaker.Name)
	}
	r.Rolled(r.Who, roll)
}

func pointsBorne(s *sheet.Sheet) (points int) {
	for _, effect := range s.Effects {
		points += effect.Magic.Points
	}
	return points
}

func devotion(s *sheet.Sheet) string {
	seen := "no initiate"
	for _, member := range s.Cults {
		if member.IsActive() {
			return "an active initiate"
		} else if member.Rank.Tier() > 0 {
			seen = "an inactive initiate"
		}
	}
	return seen
}

const (
	// A spell of up to faint points of battle magic takes a Scan to see, and one of up to plain is twice as easy.
	faint, plain = 4, 8
	// glaring is the chance of seeing a larger one in a fight.
	glaring = 95
)

// Notice finds whether the character sees the visible effects of a spell. Scanning is an action given to it in a fight.
func Notice(r *sheet.Rite, other *table.Combatant, spell spells.Spell, points int, scanning bool) {
	size, fighting := points, r.Who.InFight()
	if spell.Kind == spells.Divine.Kind {
		size *= spells.Divine.Weight
	}
	ability := r.Sheet.Ability("Scan")
	chance := core.Chance(ability, nil)
	switch {
	case (size > plain && !fighting) || isTwilight(r.Now):
		r.Announce("%s cannot miss %s's %s.", r.Who.Name, other.Name, spell.Sized(points))
		r.Add(describe(r.Who, other, spell))
		return
	case size > plain:
		ability = table.Ability{Name: "Notice", Level: glaring}
	case size > faint && (scanning || !fighting):
		ability.Modifiers = ability.Modifiers.With(table.OnSkill, "a large spell", chance)
	case size <= faint && fighting && !scanning:
		ability.Modifiers = ability.Modifiers.With(table.OnSkill, "in a fight", core.Nearest(chance, 2)-chance)
	}
	roll := core.Roll(ability, nil, r.Source)
	verb := "notices"
	r.Failed = !roll.Succeeded()
	if r.Failed {
		verb = "does not notice"
	}
	r.Announce("%s %s %s's %s.", r.Who.Name, verb, other.Name, spell.Sized(points))
	r.Rolled(r.Who, roll)
	if !r.Failed {
		r.Add(describe(r.Who, other, spell))
	}
}

// Disguise rolls a caster's Sleight, which hides the act of casting and not the spell's effects.
func Disguise(r *sheet.Rite, caster *table.Combatant) {
	roll := core.Roll(sheet.Of(caster).Ability("Sleight"), nil, r.Source)
	verb := "hides"
	if !roll.Succeeded() {
		verb = "does not hide"
	}
	r.Announce("%s %s the act of casting.", caster.Name, verb)
	r.Rolled(caster, roll)
}
