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
	weaponOption = &commands.Option{
		Name: "weapon", Description: "For an attack, the weapon, if not the one in hand", Suggest: inCampaign(arena.WeaponOption.Suggest),
	}
	rangeOption = &commands.Option{Name: "range", Description: "A missile's range (point blank, usual, long), or a spell's"}
)

type attackData struct {
	// Chance is Hit, under the name that every question has.
	Chance        float64            `json:"chance"`
	Hit           float64            `json:"hit"`
	Through       float64            `json:"through"`
	Incapacitated float64            `json:"incapacitated"`
	Levels        map[string]float64 `json:"levels"`
}

func ofAttack(c *commands.Context) (commands.Reply, error) {
	fight, strike, err := readStrike(c)
	if err != nil {
		return commands.Reply{}, err
	}
	return later(c, func() (found answer, err error) {
		odds, err := exact.Attack(c.Game, fight, strike)
		if err != nil {
			return found, err
		}
		hit := dice.Settled(odds.Hit)
		data := attackData{
			Chance: hit, Hit: hit, Through: dice.Settled(odds.Through), Incapacitated: dice.Settled(odds.Drop),
			Levels: dataOfLevels(odds.Levels),
		}
		found.data = commands.DataOf(data)
		subject, target := strike.Attacker.Name+"'s "+cmp.Or(odds.Sample.Weapon, "attack"), strike.Defender.Name
		outcome := func(verb string) string {
			const form = "%s %s %s %s of the time, and drops them %s."
			return fmt.Sprintf(form, subject, verb, target, percent(hit), percent(data.Incapacitated))
		}
		if odds.Sample.Attack == nil {
			found.lines = []string{outcome("overcomes")}
			found.chart = chartOfChances(subject+" against "+target, []string{"overcomes", "drops"}, hit, data.Incapacitated)
			return found, nil
		}
		skills := explain.Skill(*odds.Sample.Attack) + circumstances(c)
		if parry := odds.Sample.Parry; parry != nil {
			skills += " against " + explain.Skill(*parry)
		} else {
			skills += ", with no parry"
		}
		found.lines = []string{outcome("hits"), skills, describeLevels(odds.Levels)}
		found.chart = chartOfChances(subject+" against "+target, []string{"hits", "gets through", "drops"}, hit, data.Through,
			data.Incapacitated)
		return found, nil
	})
}

// readStrike reads a strike as /combat attack does. A creature outside a fight is an average one.
func readStrike(c *commands.Context) (fight *table.Fight, strike table.Strike, err error) {
	if err := checkAttackOptions(c); err != nil {
		return nil, strike, err
	}
	if !c.Has(weaponOption) {
		// "sword attack" means the sword, and a bare "attack" the weapon in hand.
		weapon := strings.TrimSpace(strings.TrimSuffix(strings.ToLower(c.Text(whatOption)), "attack"))
		c.Args = append([]commands.Arg{weaponOption.Is(weapon)}, c.Args...)
	}
	here, err := arena.Open(c)
	if err != nil {
		return nil, strike, err
	}
	if strike, err = here.NamedStrike(); err != nil {
		return nil, strike, err
	}
	if strike.Defender == nil {
		return nil, strike, refusal.Newf("Say whom %s attacks, as in /%s target:Ork.", strike.Attacker.Name, c.Command)
	}
	if strike.Manner, err = here.Manner(strike.Manner); err != nil {
		return nil, strike, err
	}
	setScene(c, here.Fight)
	// The question is what the blow would do, and not whether its turn has come.
	strike.Free, strike.Sweep = true, false
	return here.Fight, strike, admit(c, strike.Attacker, strike.Defender)
}

func checkAttackOptions(c *commands.Context) error {
	if c.Campaign == nil {
		return c.NoCampaign()
	}
	if err := refuseAny(c, aRoll, atLeastOption, attempt.BonusOption, attempt.AgainstOption, attempt.ResistanceOption); err != nil {
		return err
	}
	if err := refuseAny(c, "a spell", invocation.RehearsalOptions...); err != nil {
		return err
	}
	if c.Has(rangeOption) && !slices.Contains(arena.RangeOption.Choices, c.Text(rangeOption)) {
		return refusal.Newf("A missile's range is point blank, usual or long.")
	}
	return nil
}
