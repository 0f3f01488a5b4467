package explain

import (
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

func (t Teller) blow(b *table.Blow) string {
	parties := fmt.Sprintf("%s (%s)", b.Defender.Name, b.Weapon)
	if b.Attacker != nil {
		parties = b.Attacker.Name + " → " + parties
	}
	headline := prose.Dotted(parties, outcome(b), strings.Join(b.Remarks, " · "))
	if t.Brief {
		return prose.Dotted(headline, t.earnedIn(b))
	}
	lines := []string{headline}
	for _, step := range []string{t.attack(b), t.defence(b), t.harm(b)} {
		if step != "" {
			lines = append(lines, "  "+step)
		}
	}
	return commands.Lines(lines...)
}

func (t Teller) earnedIn(b *table.Blow) string {
	var notes []string
	for _, roll := range []*table.Roll{b.Attack, b.Parry} {
		if t.Earned[roll] {
			notes = append(notes, roll.Ability.Name+" "+CheckEarned)
		}
	}
	return prose.Dotted(notes...)
}

func outcome(b *table.Blow) string {
	verdict := "Miss"
	switch {
	case b.Hit && b.Level <= table.Success:
		verdict = "Hit"
	case b.Hit:
		verdict = prose.Capital(b.Level.String()) + " hit"
	case b.Dodged:
		verdict = "Dodged"
	case b.Covered:
		verdict = "Stopped by the shield"
	case b.Attack != nil && b.Attack.Succeeded() && b.Parry != nil:
		verdict = "Parried"
	}
	if len(b.Terms) == 0 {
		return markup.Bold(verdict)
	}
	fate := ""
	if b.Incapacitated {
		fate = markup.Bold(b.Defender.Name + " is down")
	} else if b.Stand != nil {
		fate = b.Defender.Name + " stays up"
	}
	return prose.Dotted(markup.Bold(verdict), b.Location, fmt.Sprintf("%d damage, %d through", b.Damage(), b.Through), fate)
}

func (t Teller) attack(b *table.Blow) string {
	if b.Attack == nil || !t.shows(b.Attacker) {
		return ""
	}
	blunted := ""
	if b.Hit && b.Parry != nil && b.Level < b.Attack.Level {
		blunted = "lowered by the parry"
	}
	return prose.Dotted(t.roll(b.Attacker, b.Attack), blunted)
}

func (t Teller) defence(b *table.Blow) string {
	switch {
	case b.Parry != nil:
		return b.Defender.Name + "'s " + t.roll(b.Defender, b.Parry)
	case b.Cover > 0 && t.shows(b.Defender):
		return fmt.Sprintf("Shield's cover · d6 %d", b.Cover)
	case b.Unguarded:
		return b.Defender.Name + " has no action free to parry"
	default:
		return ""
	}
}

func (t Teller) harm(b *table.Blow) string {
	var parts []string
	sum := func(label string, aspect table.Aspect) {
		if terms := Terms(b.Terms, aspect); terms != "" {
			parts = append(parts, label+" "+strings.TrimPrefix(terms, " + "))
		}
	}
	if t.shows(b.Attacker) {
		sum("Damage", table.OnDamage)
	}
	if t.shows(b.Defender) {
		sum("Armor", table.OnArmor)
		if stand := b.Stand; stand != nil {
			parts = append(parts, fmt.Sprintf("To stay up, d%d: %d%s", stand.Sides, stand.Face, Terms(stand.Terms, table.OnStand)))
			parts = append(parts, stand.Remarks...)
		}
	}
	return prose.Dotted(parts...)
}
