package rewards

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Subjects that leave the skill to whoever reads.
const (
	anySkill = "any skill"
	anySpell = "any spell"
	anyLore  = "any lore"
	gmSkill  = "a skill of the GM's choice"
	gmSpell  = "a spell of the GM's choice"
)

// anyDisease is the subject of a cure for which the GM has named none (p. 12).
const anyDisease = "any disease"

// read grants an item's checks. Like any, they go into a skill one a session.
func (u *use) read() error {
	if u.Learner.Bank == nil {
		return refusal.Newf("Only a character can take checks.")
	}
	if err := ritual.Undisturbed(u.User); err != nil {
		return err
	}
	skill, err := u.skill()
	if err != nil {
		return err
	}
	source := table.CheckSource{Name: u.kind.Name}
	if u.Checks != plainChecks {
		source, err = skills.Checks{}.CheckSource(string(u.Checks), skill, u.Learner.Level(skill))
		if err != nil {
			return err
		}
	}
	count, waiting := 1, 0
	if u.kind.isScroll() {
		count = max(1, u.item.Amount)
	}
	if u.item.Lasting {
		if slices.Contains(u.item.DoneWith, u.User.Name) {
			return refusal.Newf("%s has learned all that %s holds. Someone else can still read it.", u.User.Name, u.item.Name)
		}
		u.item.DoneWith = append(u.item.DoneWith, u.User.Name)
		u.item.Subject = skill
	}
	for range count {
		ready, err := u.Learner.Grant(u.Session, table.Stake{Skill: skill, Source: source.Name, Bonus: source.Bonus, Cap: source.Cap})
		if err != nil {
			return err
		}
		if !ready {
			waiting++
		}
	}
	u.Say("%s gets %s in %s.", u.User.Name, prose.Count(count, "check"), skill)
	if source.Reading > 0 {
		u.TellTime("The reading", source.ReadingTime(u.sheet, count))
	}
	if waiting > 0 {
		u.Say("A skill takes one a session, so %d will wait.", waiting)
	}
	return nil
}

// skill is the item's subject, or the one named for it where that is open.
func (u *use) skill() (string, error) {
	subject := cmp.Or(u.item.Subject, anySkill)
	entry, _ := skills.Shelf.Get(u.sheet.Homebrew, subject)
	switch open := slices.Contains([]string{anySkill, anySpell, anyLore, gmSkill, gmSpell}, subject); {
	case (subject == gmSkill || subject == gmSpell) && !u.Handling.ByGM:
		return "", refusal.Newf("The GM chooses what it teaches: /item use item:%s character:%s for:SKILL", u.item.Name, u.User.Name)
	case !open && entry.Speciality == "":
		return u.find(subject)
	case u.For == "":
		return "", refusal.Newf("Name the %s that it teaches: /item use item:%s for:NAME", cmp.Or(entry.Speciality, "skill"), u.item.Name)
	case !open:
		return u.find(specialised(subject, u.For))
	case subject == anySpell || subject == gmSpell:
		spell, err := spells.Find(u.sheet.Homebrew, u.For)
		if err != nil {
			return "", err
		}
		if spell.Kind != spells.Sorcery {
			return "", refusal.Newf("%s is a divine spell, and %s teaches sorcery.", spell.Name, u.item.Name)
		}
		return u.find(spell.Name)
	}
	skill, err := u.find(u.For)
	if chosen, _ := skills.Lookup(u.sheet.Homebrew, skill); err == nil && subject == anyLore && chosen.Kind != skills.Lore {
		err = refusal.Newf("%s gives checks only in lores, and %s is not one.", u.item.Name, skill)
	}
	return skill, err
}

// specialised takes "Vijeta" or "Cult Lore (Vijeta)" alike.
func specialised(skill, named string) string {
	if _, inner, bracketed := strings.Cut(named, "("); bracketed {
		named = strings.TrimRight(inner, ") ")
	}
	return skill + " (" + named + ")"
}

// find starts a sorcery spell that the reader does not know.
func (u *use) find(query string) (string, error) {
	spell, _ := spells.Shelf.Named(u.sheet.Homebrew, query)
	if _, known := u.sheet.Skills[spell.Name]; spell.Kind == spells.Sorcery && !known {
		if err := u.learn(spell.Name); err != nil {
			return "", err
		}
	}
	return u.Learner.Find(query)
}

// shortCut is what a sorcerer names to learn only the use of an item.
const shortCut = "quick"

// study teaches a sorcerer the spell itself. Anyone else, or one in a hurry, learns only to work it with the item (p. 153).
func (u *use) study() error {
	if err := ritual.Undisturbed(u.User); err != nil {
		return err
	}
	knack := sheet.Knack{Spell: u.Teaches, Item: u.kind.Name}
	if u.sheet.Skills["Sorcery Lore"] <= 0 || strings.EqualFold(u.For, shortCut) {
		if err := u.learn(u.Teaches); err != nil {
			return err
		}
		u.sheet.Knacks = append(u.sheet.Knacks, knack)
		u.Say("It works only with %s, and without its bonus.", u.kind.Name)
		return nil
	}
	at := slices.Index(u.sheet.Knacks, knack)
	if at < 0 {
		spell, _ := spells.Shelf.Get(u.sheet.Homebrew, u.Teaches)
		_, err := sorcery.Study(u.Rite, u.User, sorcery.Lesson{Spell: spell, Allowed: u.Handling.ByGM})
		return err
	}
	u.TellTime("The study", table.Week)
	if !ritual.Roll(u.Rite, u.User, "Sorcery Lore").Succeeded() {
		u.Say("%s studies in vain, and still needs %s.", u.User.Name, u.kind.Name)
		return nil
	}
	u.sheet.Knacks = slices.Delete(u.sheet.Knacks, at, at+1)
	u.Say("%s now knows %s itself.", u.User.Name, u.Teaches)
	return nil
}

func (u *use) learn(spell string) error {
	u.Say("%s starts %s at %d.", u.User.Name, spell, sorcery.NewSpellSkill)
	return sorcery.Teach(u.sheet, spell)
}

func (u *use) lesson() error {
	if u.Learner.Bank == nil {
		return refusal.Newf("Only a character can be trained.")
	}
	skill, err := u.Learner.Find(u.For)
	if err != nil {
		return err
	}
	if u.sheet.Ability(skill).Characteristic {
		return refusal.Newf("%s is no skill, and nobody can teach it. Name a skill in for.", skill)
	}
	bonus, err := u.Learner.Attend(table.Lesson{Skill: skill, Level: u.Teacher})
	u.Say("The next check in %s is at %+d.", skill, bonus)
	return err
}
