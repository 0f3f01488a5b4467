package sorcery

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// The procedures that are asked for by name.
const (
	blessing     spells.Procedure = "bless"
	regenerating spells.Procedure = "regenerate"
	linking      spells.Procedure = "telepathy"
)

// eyes is the word that casts a spell on its target's sight.
const eyes = "eyes"

const (
	// usualBulk is the ENC that the basic spell covers.
	usualBulk = 6
	// sizPerPoint is what 1 Intensity carries, changes or animates.
	sizPerPoint = 3
)

var procedures = map[spells.Procedure]func(*casting.Plan) error{
	blessing: planBless, "by the measure": planMeasure, "bulk": planBulk, eyes: planEyes, "enhance": planEnhance,
	"animate": planAnimate, "fly": planFly, "lift": planLift, "teleport": planTeleport, "shapechange": planShapechange,
	"illusion": planIllusion, "sight": planSight, "nausea": affliction(nauseate).plan, "din": affliction(deafen).plan, "blow": planBlow,
	"dominate": planDominate, "desire": planDesire, "palsy": planPalsy, "weary": planWeary, "tap": planTap,
	"offset": planOffset, "breathe": planBreathe, "smother": planSmother,
	"regain": planRegain, regenerating: planRegenerate, "staunch": planStaunch, "chill": planChill,
	"heat": planHeat, "sense": planSense, "circle": planCircle, linking: planTelepathy, "screen": planScreen, "flame": planFlame,
	"aptitude": planAptitude,
}

func (Art) Complete(p *casting.Plan) error {
	if procedure := procedures[p.Spell.Procedure]; procedure != nil {
		if err := procedure(p); err != nil {
			return err
		}
	}
	if p.Spell.Is(orThing) {
		aimAtThing(p)
	}
	if trial := p.Spell.Trial; trial != nil && trial.Passed == realizes {
		planRealizing(p)
	}
	return nil
}

// divert leaves only some of the Intensity for the effect. The rest still counts against defenses and dispelling.
func divert(p *casting.Plan, left int, purpose string) error {
	if left < 1 {
		return refusal.Newf("%s takes more Intensity than %d.", purpose, p.Intensity)
	}
	if spent := p.Intensity - left; spent > 0 {
		p.Intensity, p.Toughness, p.Backing = left, p.Toughness+spent, p.Backing+spent
		p.Lines = append(p.Lines, fmt.Sprintf("%s leaves Intensity %d for the effect", purpose, left))
	}
	return nil
}

// loads is how many times over a thing holds a measure, and what to call it. The ENC in With goes before the listed one.
func loads(p *casting.Plan, listed, measure int) (count int, purpose string) {
	enc, _ := p.TakeNumber("enc")
	enc = cmp.Or(enc, listed)
	return max(1, core.RoundedUp(enc, measure)), fmt.Sprint(enc, " ENC")
}

// takeWeapon is the target's weapon that With names. It is blank if there is none.
func takeWeapon(p *casting.Plan) core.Weapon {
	for _, target := range p.Targets() {
		for _, arm := range sheet.Of(target).Arms() {
			if p.Take(arm.Name) {
				return arm
			}
		}
	}
	return core.Weapon{}
}

func planMeasure(p *casting.Plan) error {
	count, purpose := loads(p, takeWeapon(p).ENC, 1)
	return divert(p, p.Intensity/count, purpose)
}

// planHeat needs no roll to touch the object in which a spirit resists it.
func planHeat(p *casting.Plan) error {
	for _, word := range names.Split(p.With) {
		if trap := p.Sheet.Relic(word); trap != nil && trap.Kind == sheet.SpiritTrap && len(p.At) == 0 {
			p.Power = cmp.Or(p.Power, trap.Points)
		}
	}
	if len(p.At) == 0 && p.Power > 0 {
		p.Spell.Reach = spells.Ranged
	}
	return planMeasure(p)
}

func planCircle(p *casting.Plan) error {
	p.Spell.Note = prose.Dotted(prose.Count(p.Intensity*p.Intensity, "cubic metre"), p.Spell.Note)
	return nil
}

// planTelepathy joins two minds with its first point, of which the caster's need not be one.
func planTelepathy(p *casting.Plan) error {
	p.MaxTargets = max(p.MaxTargets, p.Intensity+1)
	return nil
}

// limbs are the weapons that no sheet lists.
var limbs = []string{core.Fist, core.Kick}

func planBulk(p *casting.Plan) error {
	if at := slices.IndexFunc(limbs, func(limb string) bool { return p.Spell.Weapon == "any" && p.Take(limb) }); at >= 0 {
		p.Spell.Weapon = ""
		p.Shape = func(_ *table.Combatant, effect *table.Effect) {
			effect.Name += " (" + limbs[at] + ")"
			for index := range effect.Modifiers {
				effect.Modifiers[index].On = []string{limbs[at]}
			}
		}
	}
	listed := 0
	if _, isObject := names.Exact(object, p.Unread()); p.Spell.Weapon != "" && !isObject {
		listed = p.WeaponENC()
	}
	count, purpose := loads(p, listed, usualBulk)
	return divert(p, p.Intensity-count+1, purpose)
}

// blessedArm is the weapon that the subject of a Bless means. One that the sheet lacks has only that name.
func blessedArm(wielder *table.Combatant, subject string) core.Weapon {
	for _, arm := range sheet.Of(wielder).Arms() {
		if isBlessable(arm, subject) {
			return arm
		}
	}
	return core.Weapon{Entry: table.Entry{Name: subject}}
}

func isBlessable(arm core.Weapon, subject string) bool {
	return subject == "Weapon" || strings.Contains(names.Fold(arm.Name), names.Fold(subject))
}

func planBless(p *casting.Plan) error {
	listed := 0
	if subject := p.Spell.Subject; isWeapon(p.Sheet.Homebrew, subject) {
		help := p.Spell.Each[0].Modifier
		p.Spell.Each = []spells.Scaled{{Modifier: table.Modifier{Aspect: table.OnSkill, Amount: help.Amount}}}
		// An axe or a knife is a tool too.
		if len(tradesOf(subject)) > 0 {
			p.Spell.Each = append(p.Spell.Each, spells.Scaled{Modifier: forCraft(p, help)})
		}
		for _, wielder := range p.Targets() {
			for _, arm := range sheet.Of(wielder).Arms() {
				if isBlessable(arm, subject) && p.Take(arm.Name) {
					subject = arm.Name
				}
			}
			listed = max(listed, blessedArm(wielder, subject).ENC)
		}
		p.Shape = func(wielder *table.Combatant, effect *table.Effect) {
			weapon := blessedArm(wielder, subject).Name
			effect.Magic.Source = weapon
			for _, deed := range []string{core.Attacking, core.Parrying} {
				effect.Modifiers[0].On = append(effect.Modifiers[0].On, deed+"+"+weapon, weapon+" "+deed)
			}
		}
	} else {
		p.Spell.Each = []spells.Scaled{{Modifier: forCraft(p, p.Spell.Each[0].Modifier)}}
	}
	count, purpose := loads(p, listed, usualBulk)
	return divert(p, p.Intensity/count, purpose)
}

// addMovement puts the Intensity that With names into movement, and notes the MV that comes of it.
func addMovement(p *casting.Plan, note string, base, each int) error {
	levels, _ := p.TakeNumber("move")
	p.Spell.Note = prose.Dotted(note, prose.Optional("MV %d", base+each*levels))
	return divert(p, p.Intensity-levels, "Movement")
}

// suffices reports whether the Intensity is what a target takes, and otherwise says so.
func suffices(a *casting.Act, target *table.Combatant, least int, otherwise string) bool {
	if a.Intensity < least {
		a.Tell(target, otherwise, fmt.Sprintf("it takes Intensity %d", least))
	}
	return a.Intensity >= least
}
