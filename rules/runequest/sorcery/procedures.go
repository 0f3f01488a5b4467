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
}

func (Art) Complete(p *casting.Plan) error {
	if procedure := procedures[p.Spell.Procedure]; procedure != nil {
		return procedure(p)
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

// loads is how many times over the ENC in With holds a measure, and what to call it.
func loads(p *casting.Plan, measure int) (count int, purpose string) {
	enc, _ := p.TakeNumber("enc")
	return max(1, core.RoundedUp(enc, measure)), fmt.Sprint(enc, " ENC")
}

func planMeasure(p *casting.Plan) error {
	count, purpose := loads(p, 1)
	return divert(p, p.Intensity/count, purpose)
}

func planBulk(p *casting.Plan) error {
	count, purpose := loads(p, usualBulk)
	return divert(p, p.Intensity-count+1, purpose)
}

func planBless(p *casting.Plan) error {
	if subject := p.Spell.Subject; isWeapon(p.Sheet.Homebrew, subject) {
		p.Spell.Each = []spells.Scaled{{Modifier: table.Modifier{Aspect: table.OnSkill, Amount: p.Spell.Each[0].Amount}}}
		p.Shape = func(wielder *table.Combatant, effect *table.Effect) {
			weapon := subject
			for _, arm := range sheet.Of(wielder).Arms() {
				if subject == "Weapon" || strings.Contains(names.Fold(arm.Name), names.Fold(subject)) {
					weapon = arm.Name
					break
				}
			}
			for _, deed := range []string{core.Attacking, core.Parrying} {
				effect.Modifiers[0].On = append(effect.Modifiers[0].On, deed+"+"+weapon, weapon+" "+deed)
			}
		}
	}
	count, purpose := loads(p, usualBulk)
	return divert(p, p.Intensity/count, purpose)
}

func planEyes(p *casting.Plan) error {
	if p.Take(eyes) {
		sight := []string{core.Attacking, core.Parrying, core.Dodging, "scan", "search", "track"}
		p.Spell.Hostile, p.Spell.Note = true, "−{5}% to all that needs sight"
		p.Spell.Each = []spells.Scaled{{Modifier: table.Modifier{Aspect: table.OnSkill, Amount: -5, On: sight}}}
	}
	return nil
}

func planEnhance(p *casting.Plan) error {
	p.Spell.Note = prose.Dotted(p.Spell.Note, fmt.Sprintf("%d times as keen", p.Intensity+1))
	return nil
}

// addMovement puts the Intensity that With names into movement, and notes the MV that comes of it.
func addMovement(p *casting.Plan, note string, base, each int) error {
	levels, _ := p.TakeNumber("move")
	p.Spell.Note = prose.Dotted(note, prose.Optional("MV %d", base+each*levels))
	return divert(p, p.Intensity-levels, "Movement")
}

func planAnimate(p *casting.Plan) error {
	if err := addMovement(p, "", 1, 1); err != nil {
		return err
	}
	skeleton := p.Spell.Subject == "Dead" && p.Take("skeleton")
	p.Deed = func(a *casting.Act, _ *table.Combatant) { bringToLife(a, skeleton) }
	note := fmt.Sprintf("{3} SIZ, {1}d2 damage, {1} hit points, %d armor", core.Nearest(p.Intensity, 2))
	switch subject := p.Spell.Subject; {
	case subject == "Dead":
		note = fmt.Sprintf("{3} SIZ and STR, 1d3 unarmed; a corpse has {2} hit points, a skeleton {1} and %d armor",
			core.Nearest(p.Intensity, 2))
	case subject == "Fire":
		note = "{1} cubic metres, {1} general damage, {2} hit points"
	case slices.Contains(fluids, subject):
		note = "{1} cubic metres, {1}d4 knockback, {2} hit points"
	}
	p.Spell.Note = prose.Dotted(note, p.Spell.Note,
		fmt.Sprintf("acts at %d%% or a better skill", 3*p.Sheet.Characteristic(table.Dexterity)))
	return nil
}

// suffices reports whether the Intensity is what a target takes, and otherwise says so.
func suffices(a *casting.Act, target *table.Combatant, least int, otherwise string) bool {
	if a.Intensity < least {
		a.Tell(target, otherwise, fmt.Sprintf("it takes Intensity %d", least))
	}
	return a.Intensity >= least
}

// concealerOf names the Conceal that blocks a spell of any kind of magic. It is empty unless the spell detects.
func concealerOf(spell spells.Spell) string {
	base, subject, _ := strings.Cut(spell.Name, " ")
	if !slices.Contains([]string{"Detect", "Show", "Find"}, base) || subject == "Truth" {
		return ""
	}
	if subject == "Enemy" || subject == "Enemies" {
		subject = "Malice"
	}
	return "Conceal " + subject
}

// MeetConcealment amends a plan. It tells the GM alone whom a Conceal hides from a spell that detects, and
// tells them when nobody is hidden too, so that the caster can read nothing from the reply.
func MeetConcealment(p *casting.Plan) {
	concealer, deed := concealerOf(p.Spell), p.Deed
	if concealer == "" {
		return
	}
	p.Deed = func(a *casting.Act, bearer *table.Combatant) {
		if deed != nil {
			deed(a, bearer)
		}
		hidden := slices.DeleteFunc(slices.Clone(a.Fight.Around()), func(who *table.Combatant) bool {
			return !slices.ContainsFunc(*who.Effects(), func(effect table.Effect) bool {
				return names.Same(effect.Magic.Spell, concealer) && effect.Magic.Points >= a.Intensity*p.Weight+a.Backing
			})
		})
		text := concealer + " hides " + cmp.Or(strings.Join(table.NamesOf(hidden), ", "), "nobody") + " from it."
		a.Account = append(a.Account, table.Step{Text: text, Secret: true})
	}
}
