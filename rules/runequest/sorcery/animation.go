package sorcery

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

const (
	// bulk is the SIZ of what is animated, where that is less than the spell could move.
	bulk table.Aspect = "animated size"
	// haste is the Intensity that went to its MV, and bony marks a skeleton.
	haste table.Aspect = "animated speed"
	bony  table.Aspect = "animated skeleton"
)

// A figure is the body that a casting of Animate gives. Its hardiness is the whole Intensity, with any that went to speed.
type figure struct {
	size, hardiness int
	skeleton        bool
}

func planAnimate(p *casting.Plan) error {
	whole := p.Intensity
	if err := addMovement(p, "", 1, 1); err != nil {
		return err
	}
	skeleton := p.Spell.Subject == dead && p.Take("skeleton")
	size, err := sizeToAnimate(p)
	p.Shape = func(_ *table.Combatant, effect *table.Effect) {
		if size < sizPerPoint*p.Intensity {
			effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: bulk, Amount: size})
		}
		if whole > p.Intensity {
			effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: haste, Amount: whole - p.Intensity})
		}
		if skeleton {
			effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: bony})
		}
	}
	p.Deed = func(a *casting.Act, _ *table.Combatant) {
		a.Embody(bodyOf(a.Sheet, a.Spell.Subject, figure{size: size, hardiness: whole, skeleton: skeleton}))
	}
	armor := core.Nearest(whole, 2)
	note := fmt.Sprintf("%d SIZ, %dd2 damage, %d hit points, %d armor", size, max(1, size/sizPerPoint), whole, armor)
	switch subject := p.Spell.Subject; {
	case subject == dead:
		note = fmt.Sprintf("%d SIZ, {3} STR, 1d3 unarmed; a corpse has %d hit points, a skeleton %d and %d armor",
			size, 2*whole, whole, armor)
	case subject == "Fire":
		note = fmt.Sprintf("{1} cubic metres, {1} general damage, %d hit points", 2*whole)
	case slices.Contains(fluids, subject):
		note = fmt.Sprintf("{1} cubic metres, {1}d4 knockback, %d hit points", 2*whole)
	}
	p.Spell.Note = prose.Dotted(note, p.Spell.Note,
		fmt.Sprintf("acts at %d%% or a better skill", deftness*p.Sheet.Characteristic(table.Dexterity)))
	return err
}

// sizeToAnimate is the SIZ that With gives, or that of a corpse that is named, or else the most that the spell moves.
func sizeToAnimate(p *casting.Plan) (int, error) {
	most := sizPerPoint * p.Intensity
	size, _ := p.TakeNumber("siz")
	if size > most {
		return 0, refusal.Newf("SIZ %d takes Intensity %d.", size, core.RoundedUp(size, sizPerPoint))
	}
	if p.Spell.Subject == dead && len(p.At) == 1 && p.At[0] != p.Caster && !p.Free && casting.HasMark(p.At[0], []string{"living"}) {
		return 0, refusal.Newf("%s is not dead. For a corpse that has no sheet, leave out target.", p.At[0].Name)
	}
	if p.Spell.Subject == dead && len(p.At) == 1 && sheet.Of(p.At[0]).Dead {
		p.Holds, size = fits, min(most, sheet.Of(p.At[0]).Characteristic(table.Size))
	}
	return cmp.Or(size, most), nil
}

// bodyOf is the sheet of what a casting of Animate moves. The dead are taken for a corpse, unless it is cast with:skeleton.
func bodyOf(caster *sheet.Sheet, subject string, f figure) *sheet.Sheet {
	s := sheet.New(caster.Homebrew)
	s.Name = "Animated " + subject
	s.Characteristics = map[table.Characteristic]int{
		table.Size: min(f.size, table.MaxLevel), table.Dexterity: caster.Characteristic(table.Dexterity),
	}
	s.Skills, s.GivenHitPoints = map[string]int{}, min(2*f.hardiness, table.MaxLevel)
	for _, skill := range []string{"Climb", "Dodge", "Jump"} {
		s.Skills[skill] = levelMoved(caster, skill)
	}
	if f.skeleton || (subject != dead && subject != "Fire" && !slices.Contains(fluids, subject)) {
		s.GivenHitPoints = f.hardiness
		// A number is always armor.
		_ = table.Set(s, "Armor", fmt.Sprint(core.Nearest(f.hardiness, 2)))
	}
	return s
}

// levelMoved is an animated thing's chance with a skill: its caster's, or their DEX × 3 if that is better.
func levelMoved(caster *sheet.Sheet, skill string) int {
	return min(max(deftness*caster.Characteristic(table.Dexterity), caster.Ability(skill).Level), table.MaxLevel)
}

// arm leaves a weapon of the caster's in the hand of their thing, which parries with it from then on.
func arm(r *sheet.Rite, spell string, weapon core.Weapon) {
	thing := casting.ThingOf(r.Fight, r.Who, spell)
	line := table.First(r.Sheet.Weapons, func(line string) bool {
		carried, err := core.ParseWeapon(r.Sheet.Homebrew, line)
		return err == nil && carried.Name == weapon.Name
	})
	if thing == nil || line == nil {
		return
	}
	body := sheet.Of(thing)
	if _, held := body.Arm(weapon.Name); held {
		return
	}
	skill, _ := r.Sheet.SkillWith(weapon, core.Parrying)
	body.Weapons = []string{*line}
	body.Skills[weapon.SkillFor(body.Homebrew, core.Parrying)] = levelMoved(r.Sheet, skill)
}

// approach walks an animated thing towards a target for the round, and reports whether it comes within reach.
// One from before the fight, even an illusion, joins it first.
func approach(r *sheet.Rite, spell table.Magic, target *table.Combatant) bool {
	isAbsent := casting.ThingOf(r.Fight, r.Who, spell.Spell) == nil && slices.Contains(r.Sheet.Effects.Spells(), spell.Spell)
	if isAbsent && spell.Spell == substance {
		r.Add(casting.Embody(r.Fight, r.Who, substance, casting.Illusion(r.Sheet.Homebrew, spell.Points)))
	}
	subject, animated := strings.CutPrefix(spell.Spell, animate)
	if !animated {
		return true
	}
	var marks table.Modifiers
	for _, effect := range castBy(r) {
		if effect.Magic.Spell == spell.Spell && effect.Magic.Points == spell.Points {
			marks = effect.Modifiers
		}
	}
	if isAbsent {
		form := figure{size: sizeMoved(r, spell), hardiness: spell.Points + marks.Sum(haste), skeleton: marks.Has(bony)}
		r.Add(casting.Embody(r.Fight, r.Who, spell.Spell, bodyOf(r.Sheet, subject, form)))
	}
	thing := casting.ThingOf(r.Fight, r.Who, spell.Spell)
	if thing == nil || thing.Gap(target) <= table.MeleeGap {
		return true
	}
	paces := min(thing.Gap(target)-table.MeleeGap, (1+marks.Sum(haste))*core.RanksInRound)
	r.Figured(thing, fmt.Sprintf("%s moves %s", thing.Name, prose.Count(paces, "pace")), "")
	if target.Position < thing.Position {
		paces = -paces
	}
	thing.Position += paces
	return thing.Gap(target) <= table.MeleeGap
}

// moverOf finds the caster of an animated thing and their spell. The spell is nil once it has ended.
func moverOf(fight *table.Fight, tie *table.Effect) (caster *table.Combatant, spell *table.Effect) {
	caster = table.FirstAmong(fight.Combatants, func(who *table.Combatant) bool { return who.Name == tie.Magic.Caster })
	if caster == nil {
		return nil, nil
	}
	return caster, table.First(*caster.Effects(), func(effect table.Effect) bool { return effect.Magic.Spell == tie.Name })
}

// isStilled reports an animated thing that has been disrupted, or that nobody moves any more.
func isStilled(fight *table.Fight, who *table.Combatant) bool {
	tie := casting.TieOf(who)
	if tie == nil {
		return false
	}
	caster, spell := moverOf(fight, tie)
	return spell == nil || who.Down() || (caster.Down() && tie.Name != substance)
}

func hasStilled(fight *table.Fight) bool {
	return slices.ContainsFunc(fight.Combatants, func(who *table.Combatant) bool { return isStilled(fight, who) })
}

// still ends each such thing together with its spell.
func still(fight *table.Fight, _ dice.Source) (account table.Account) {
	for _, who := range fight.Combatants {
		if !isStilled(fight, who) {
			continue
		}
		if caster, spell := moverOf(fight, casting.TieOf(who)); spell != nil {
			account.Add(casting.End(caster, *spell))
		}
		s := sheet.Of(who)
		s.Effects, s.Dead = nil, true
		account.Figured(who, who.Name+" returns to what it was.", "")
	}
	return account
}

// isDisrupted reports whether the thing of one of the character's spells has been dropped, and the spell is about to end.
func isDisrupted(r *sheet.Rite, spell string) bool {
	thing := casting.ThingOf(r.Fight, r.Who, spell)
	return thing != nil && thing.Down()
}
