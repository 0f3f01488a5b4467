package explain

import (
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

func (t Teller) blow(b *table.Blow) *commands.Blow {
	blow := &commands.Blow{
		Defender: b.Defender.Name, Weapon: b.Weapon, Verdict: verdict(b), Remarks: b.Remarks,
		Parry: t.roll(b.Parry, t.showsFigures(b.Defender)), Unguarded: b.Unguarded,
	}
	if b.Attacker != nil {
		blow.Attacker = b.Attacker.Name
	}
	if len(b.Terms) > 0 {
		blow.Harm = &commands.Harm{
			Location: b.Location, Damage: b.Damage(), Through: b.Through,
			Down: b.Incapacitated, StaysUp: b.Stand != nil && !b.Incapacitated,
		}
	}
	if t.showsFigures(b.Attacker) {
		blow.Attack, blow.Damage = t.roll(b.Attack, true), b.Terms.Of(table.OnDamage)
		blow.Lowered = b.Hit && b.Attack != nil && b.Parry != nil && b.Level < b.Attack.Level
	}
	if t.showsFigures(b.Defender) {
		blow.Cover, blow.Armor, blow.Stand = b.Cover, b.Terms.Of(table.OnArmor), b.Stand
	}
	return blow
}

func verdict(b *table.Blow) string {
	switch {
	case b.Hit && b.Level <= table.Success:
		return "Hit"
	case b.Hit:
		return prose.Capital(b.Level.String()) + " hit"
	case b.Dodged:
		return "Dodged"
	case b.Covered:
		return "Stopped by the shield"
	case b.Attack != nil && b.Attack.Succeeded() && b.Parry != nil:
		return "Parried"
	default:
		return "Miss"
	}
}

// wordOutcome is the first line of a blow: who struck whom, and what came of it.
func wordOutcome(b *commands.Blow) string {
	parties := fmt.Sprintf("%s (%s)", b.Defender, b.Weapon)
	if b.Attacker != "" {
		parties = b.Attacker + " → " + parties
	}
	return prose.Dotted(parties, markup.Bold(b.Verdict), wordHarm(b), strings.Join(b.Remarks, " · "))
}

func wordBlow(b *commands.Blow, brief bool) string {
	headline := wordOutcome(b)
	if brief {
		return prose.Dotted(headline, wordCheck(b.Attack), wordCheck(b.Parry))
	}
	indented := func(line string) string { return prose.Optional("  %s", line) }
	return commands.Lines(headline, indented(wordAttack(b)), indented(wordDefence(b)), indented(wordSums(b)))
}

func wordCheck(roll *commands.Roll) string {
	if roll == nil || !roll.EarnedCheck {
		return ""
	}
	return roll.Ability + " " + checkEarned
}

func wordHarm(b *commands.Blow) string {
	if b.Harm == nil {
		return ""
	}
	fate := ""
	if b.Harm.Down {
		fate = markup.Bold(b.Defender + " is down")
	} else if b.Harm.StaysUp {
		fate = b.Defender + " stays up"
	}
	return prose.Dotted(b.Harm.Location, fmt.Sprintf("%d damage, %d through", b.Harm.Damage, b.Harm.Through), fate)
}

func wordAttack(b *commands.Blow) string {
	if b.Attack == nil {
		return ""
	}
	return prose.Dotted(wordRoll(b.Attack), prose.If(b.Lowered, "lowered by the parry"))
}

func wordDefence(b *commands.Blow) string {
	switch {
	case b.Parry != nil:
		return b.Defender + "'s " + wordRoll(b.Parry)
	case b.Cover > 0:
		return fmt.Sprintf("Shield's cover · d6 %d", b.Cover)
	case b.Unguarded:
		return b.Defender + " has no action free to parry"
	default:
		return ""
	}
}

func wordSums(b *commands.Blow) string {
	parts := []string{wordSum("Damage", b.Damage, table.OnDamage), wordSum("Armor", b.Armor, table.OnArmor)}
	if stand := b.Stand; stand != nil {
		parts = append(parts, fmt.Sprintf("To stay up, d%d: %d%s", stand.Sides, stand.Face, Terms(stand.Terms, table.OnStand)))
		parts = append(parts, stand.Remarks...)
	}
	return prose.Dotted(parts...)
}

func wordSum(label string, terms table.Modifiers, aspect table.Aspect) string {
	if len(terms) == 0 {
		return ""
	}
	return label + " " + strings.TrimPrefix(Terms(terms, aspect), " + ")
}
