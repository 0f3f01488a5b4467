package odds

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/exact"
)

// These have the names of the options of /combat attack and /cast, which read them.
var (
	targetOption = &commands.Option{
		Name: "target", Description: "Whom to attack, or to cast the spell on", Max: 600,
		Suggest: commands.AfterComma(func(c *commands.Context) []string {
			if c.Campaign == nil {
				return nil
			}
			return scene.Load(c).Known()
		}),
	}
	weaponOption = &commands.Option{Name: "weapon", Description: "For an attack, the weapon, if not the one in hand", Suggest: commands.Among(ownWeapons)}
	rangeOption  = &commands.Option{Name: "range", Description: "A missile's range (point blank, usual, long), or a spell's"}
)

var missileRanges = []string{"", string(table.PointBlank), "usual", string(table.LongRange)}

type attackData struct {
	// Chance is Hit, under the name that every question has.
	Chance        float64            `json:"chance"`
	Hit           float64            `json:"hit"`
	Through       float64            `json:"through"`
	Incapacitated float64            `json:"incapacitated"`
	Levels        map[string]float64 `json:"levels"`
}

func ownWeapons(c *commands.Context) []string {
	if rules, tracked := c.Game.(table.Combat); tracked && c.Campaign != nil {
		if actor, err := scene.Load(c).Actor(); err == nil {
			return rules.Weapons(actor)
		}
	}
	return nil
}

func ofAttack(c *commands.Context) (commands.Reply, error) {
	fight, strike, err := readStrike(c)
	if err != nil {
		return commands.Reply{}, err
	}
	return later(c, func() (found answer, err error) {
		odds, err := exact.Attack(c.Game.(table.Combat), fight, strike)
		if err != nil {
			return found, err
		}
		data := attackData{dice.Settled(odds.Hit), dice.Settled(odds.Hit), dice.Settled(odds.Through), dice.Settled(odds.Drop), dataOfLevels(odds.Levels)}
		subject, skills := strike.Attacker.Name+"'s "+odds.Sample.Weapon, explain.Skill(*odds.Sample.Attack)+circumstances(c)
		if parry := odds.Sample.Parry; parry != nil {
			skills += " against " + explain.Skill(*parry)
		} else {
			skills += ", with no parry"
		}
		found.lines = []string{
			fmt.Sprintf("%s hits %s %s of the time, and drops them %s.", subject, strike.Defender.Name, percent(data.Hit), percent(data.Incapacitated)),
			skills, describeLevels(odds.Levels),
		}
		found.chart = chartOfChances(subject+" against "+strike.Defender.Name, []string{"hits", "gets through", "drops"}, data.Hit, data.Through, data.Incapacitated)
		found.data = commands.DataOf(data)
		return found, nil
	})
}

func readStrike(c *commands.Context) (fight *table.Fight, strike table.Strike, err error) {
	if c.Campaign == nil {
		return nil, strike, commands.ErrNoCampaign
	}
	if err := cmp.Or(
		refuseAny(c, "a roll of dice or of a skill", atLeastOption, attempt.BonusOption, attempt.AgainstOption, attempt.ResistanceOption),
		refuseAny(c, "a spell", invocation.RehearsalOptions...),
	); err != nil {
		return nil, strike, err
	}
	if !slices.Contains(missileRanges, c.Text(rangeOption)) {
		return nil, strike, refusal.Newf("A missile's range is point blank, usual or long.")
	}
	// "sword attack" means the sword, and a bare "attack" the weapon in hand.
	if weapon := strings.TrimSpace(strings.TrimSuffix(strings.ToLower(c.Text(whatOption)), "attack")); !c.Has(weaponOption) {
		c.Args = append([]commands.Arg{weaponOption.Is(weapon)}, c.Args...)
	}
	if fight, strike, err = arena.Rehearse(c); err != nil {
		return nil, strike, err
	}
	setScene(c, fight)
	// The question is what the blow would do, and not whether its turn has come.
	strike.Free, strike.Sweep = true, false
	return fight, strike, admit(c, strike.Attacker, strike.Defender)
}
