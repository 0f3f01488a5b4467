// Package explain words what the rules did: rolls, blows and whole accounts.
package explain

import (
	"fmt"
	"strconv"
	"strings"

	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

const checkEarned = "check earned"

var verdicts = map[table.Level]string{
	table.Fumble: "Fumble!", table.Failure: "Failure", table.Success: "Success",
	table.Special: "Special!", table.Critical: "Critical!", table.Cinematic: "Cinematic!",
}

// Skill words what a roll must reach: "Hide 17 − 5 (tired) = 12".
func Skill(roll table.Roll) string {
	skill := roll.Ability.Name + " " + strconv.Itoa(roll.Ability.Level) + prose.If(roll.Ability.Unlearned, " (unlearned)")
	if terms := strings.TrimSuffix(" "+roll.Scaling, " ") + Terms(roll.Modifiers, table.OnSkill); terms != "" {
		skill += terms + " = " + strings.TrimPrefix(prose.Signed(roll.Effective), "+")
	}
	return skill
}

// Roll words a roll: "Hide 17 − 5 (tired) = 12 · Critical! 12, then 9".
func Roll(roll table.Roll) string {
	faces := prose.Each(roll.Faces, func(face int) string { return " " + strconv.Itoa(face) })
	outcome := markup.Bold(verdicts[roll.Level]) + strings.Join(faces, ", then")
	return prose.Dotted(Skill(roll), outcome, explainValue(roll), strings.Join(roll.Remarks, ", "))
}

// explainValue names what a success's value owes to anything but its die.
func explainValue(roll table.Roll) string {
	toDie, toOvercome := roll.Modifiers.Sum(table.OnDie), roll.Modifiers.Sum(table.OnOvercome)
	reasons := Terms(roll.Modifiers, table.OnValue)
	if toDie+toOvercome > 0 {
		reasons = fmt.Sprintf(" +%d/+%d", toDie, toOvercome) + reasons
	}
	if reasons == "" || len(roll.Faces) == 0 || roll.Value == roll.Faces[0] {
		return ""
	}
	return fmt.Sprintf("value %d with%s", roll.Value, reasons)
}

// Terms words the modifiers of one aspect as the rest of a sum: " − 5 (tired) + 2".
func Terms(modifiers table.Modifiers, aspect table.Aspect) string {
	var terms strings.Builder
	for _, modifier := range modifiers.Of(aspect) {
		sign := " + "
		if modifier.Amount < 0 {
			sign = " − "
		}
		terms.WriteString(sign + strconv.Itoa(max(modifier.Amount, -modifier.Amount)))
		terms.WriteString(prose.Optional(" (%s)", modifier.Name))
	}
	return terms.String()
}
