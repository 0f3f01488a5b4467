package rewards

import (
	"slices"
	"strings"

	"lawspeaker/rules/firesword/combat"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
)

// Give makes a prize someone's: an item, a belonging, a spell, or something that befalls them.
func Give(r *sheet.Rite, who *table.Combatant, prize table.Prize) error {
	s := sheet.Of(who)
	if prize.Seems != nil {
		return keep(r, who, prize.Shown())
	}
	if inflict := inflictionOf(s.Homebrew, prize.Table); inflict != nil {
		return inflict(r, who, prize)
	}
	if prize.Secret {
		Items.Give(s.Homebrew, prize.Item)
	}
	item, listed := Items.Get(s.Homebrew, prize.Item)
	spell, _ := spells.Shelf.Get(s.Homebrew, prize.Name)
	from, _ := AllTables(s.Homebrew).Get(prize.Table)
	switch {
	case prize.Item == sheet.Coin.Many:
		r.Announce("%s gets %s", who.Name, prize.Name)
		purse := s.Purse()
		purse.Name, purse.Who = who.Name, who
		return purse.Change(&r.Account, prize.Amount)
	case listed && !item.Plain:
		return item.give(r, who, prize)
	case prize.Value == 0 && spell.Kind == spells.Sorcery:
		r.Announce("%s learns %s, at %d", who.Name, spell.Name, sorcery.NewSpellSkill)
		return sorcery.Teach(s, spell.Name)
	case prize.Value == 0 && from.Page > 0:
		noted, err := table.NotePrize(who, prize)
		r.Add(noted)
		return err
	}
	return keep(r, who, prize)
}

// keep makes a prize a plain belonging.
func keep(r *sheet.Rite, who *table.Combatant, prize table.Prize) error {
	r.Announce("%s gets %s", who.Name, prize.Label())
	r.Say("It is among the belongings, which /purse shows and sells.")
	good := wealth.Good{Name: prize.Name, Count: prize.Count, Value: prize.Value, Note: strings.TrimSuffix(prize.Summary, ".")}
	return sheet.Of(who).Goods.Add(good)
}

// TakeBack removes at most so many belongings of this look.
func TakeBack(s *sheet.Sheet, look table.Look, limit int) int { return s.Goods.TakeBack(look, limit) }

// An infliction applies a result of one table to someone.
type infliction func(*sheet.Rite, *table.Combatant, table.Prize) error

// inflictionOf is nil for a table of things, as is any that a campaign has put in the book's place.
func inflictionOf(own *table.Homebrew, name string) infliction {
	if _, shelved := Tables.Get(own, name); shelved {
		return nil
	}
	disabilities, limbs := health.DisabilityTables(own)
	return map[string]infliction{
		featuresName: inflictFeature, madnessName: inflictMadness, combat.FumbleTable().Name: inflictFumble,
		health.InjuryTable().Name: inflictInjury, disabilities.Name: inflictDisability, limbs.Name: inflictDisability,
		spirits.EffectsTable().Name: inflictSpiritEffect,
	}[name]
}

func inflictFeature(r *sheet.Rite, who *table.Combatant, prize table.Prize) error {
	if err := addFeature(sheet.Of(who), prize.Name); err != nil {
		return err
	}
	r.Announce("%s now has the demonic feature %s", who.Name, prize.Name)
	referFeature(r, sheet.Of(who))
	return nil
}

// referFeature tells the GM what to judge of the feature that a sheet has just gained.
func referFeature(r *sheet.Rite, s *sheet.Sheet) {
	feature, _ := creatures.Features.Get(s.Homebrew, s.Features[len(s.Features)-1])
	r.Refer(feature.Entry)
}

func addFeature(s *sheet.Sheet, name string) error {
	feature, err := creatures.Features.Match(s.Homebrew, "demonic feature", name)
	switch {
	case err != nil:
		return err
	case slices.Contains(s.Features, feature.Name):
		return refusal.Newf("%s already has the feature %s.", s.Name, feature.Name)
	case len(s.Features) >= table.MaxListed:
		return refusal.Newf("A sheet holds at most %d features.", table.MaxListed)
	default:
		return s.AddFeature(feature)
	}
}

func inflictMadness(r *sheet.Rite, who *table.Combatant, prize table.Prize) error {
	spell, _ := spells.Shelf.Get(nil, madnessName)
	rider := spell.Riders[slices.IndexFunc(spell.Riders, func(rider spells.Rider) bool { return slices.Contains(rider.Faces, prize.Face) })]
	effect := spell.RiderEffect(rider, spells.Working{})
	effect.Until.Time = r.Now.NextMonth()
	return bear(r, who, effect)
}

func inflictFumble(r *sheet.Rite, who *table.Combatant, prize table.Prize) error {
	return bear(r, who, combat.FumbleEffect(clockOf(r, who), prize.Face))
}

func inflictInjury(r *sheet.Rite, who *table.Combatant, prize table.Prize) error {
	if sheet.Of(who).Lifeless() {
		return refusal.Newf("%s is dead.", who.Name)
	}
	r.Add(health.SufferInjury(r.Fight, who, prize.Face, r.Source))
	return nil
}

func inflictDisability(r *sheet.Rite, who *table.Combatant, prize table.Prize) error {
	r.Add(health.Maim(r.Fight, who, prize.Name))
	return nil
}

func inflictSpiritEffect(r *sheet.Rite, who *table.Combatant, prize table.Prize) error {
	r.Add(spirits.SufferEffect(r.Fight, who, prize.Face))
	return nil
}

func bear(r *sheet.Rite, who *table.Combatant, effect table.Effect) error {
	r.Announce("%s: %s, %s", who.Name, effect.Name, effect.Until)
	r.Figured(who, "", effect.Note)
	return who.Effects().Add(effect)
}

// clockOf has no rounds for one who is not in the fight.
func clockOf(r *sheet.Rite, who *table.Combatant) *table.Fight {
	if who.ID == 0 {
		return &table.Fight{Now: r.Now}
	}
	return r.Fight
}
