package casting_test

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// plainHit is an attack of 10, a failed parry, 4 on the damage die, and a 10 to stay up.
var plainHit = faces{10, 20, 4, 10}

// does is a plain hit by Ann that gets so much through, on which Bob drops from 10 up.
func does(weapon string, attack, through int) step {
	shown := plainHit
	if weapon == "Bow" || weapon == "Javelin" {
		shown = faces{10, 4, 10}
	}
	return strikes(ann, weapon, shown, result{attack: attack, through: through, down: through >= 10})
}

func suffers(through int) step {
	return strikes(bob, "Sword", plainHit, result{attack: 10, through: through})
}

func lethality(want int) step {
	return holds(bob, "the injury roll is raised", func(own *sheet.Sheet) bool { return own.Fall != nil && own.Fall.Lethality == want })
}

var combatCases = []spellCase{
	// 6 through: 4 + 3 stays up against a javelin, and 4 does not against a sword.
	onSelf("Arrow Armor", strikes(bob, "Javelin", faces{10, 6, 4}, result{attack: 10, through: 6}), strikes(bob, "Sword",
		faces{10, 20, 6, 4}, result{attack: 10, through: 6, down: true})),
	onSelf("Assassin's Dagger", strikes(ann, "Sword", faces{10, 20, 4, 9}, result{attack: 15, through: 9, down: true}), lethality(5),
		has(ann, skills.Upgrade, 0, "attack", "surprise", "Sword")).after(wields(ann, "Sword")),
	onSelf("Assassin's Venom", strikes(ann, "Sword", faces{10, 20, 4, 9}, result{attack: 10, through: 4, down: true}),
		lethality(5), bears(ann)),
	onSelf("Avenging Fury", strikes(ann, "Sword", faces{3, 20, 4, 10}, result{attack: 10, through: 5}),
		strikes(ann, "Sword", faces{3, 20, 10, 10}, result{attack: 10, through: 10, down: true}),
		has(ann, table.OnStand, 1), rolls(ann, "Power", faces{3}, 12, 10, "resist", "mind")),
	onSelf("Battle Frenzy", does("Sword", 10, 6), strikes(bob, "Sword", faces{10, 20, 1}, result{attack: 10, through: 1}),
		strikes(bob, "Sword", faces{10, 20, 10, 1, 12}, result{attack: 10, through: 10})),
	onSelf("Black Blade of Death", strikes(ann, "Sword", faces{10, 20, 4, 2, 10}, result{attack: 10, through: 7}), does("Axe", 10, 4)),
	onSelf("Black Blade of Death", strikes(ann, "Sword", faces{10, 20, 4, 2, 10}, result{attack: 10, through: 9})).after(champion(ann)),
	onSelf("Bloodaxe", does("Axe", 10, 7), does("Sword", 10, 4)),
	onSelf("Bloodaxe", does("Axe", 10, 9)).after(champion(ann)),
	onSelf("BraveHeart", strikes(bob, "Sword", faces{10, 20, 4, 2, 8}, result{attack: 10, through: 4}),
		rolls(ann, "Power", faces{20, 7}, 12, 7, "resist", "mind")),
	// p. 131.
	onSelf("BraveHeart", bears(ann, "BraveHeart")).
		after(edit(ann, func(own *sheet.Sheet) { own.Effects = table.Effects{{Name: "Demoralized", Group: "demoralized"}} })),
	onSelf("Catch the Wind's Favor", does("Javelin", 10, 6), has(ann, table.ExtraShot, 0, "javelin"), nextRound(), bears(ann)),
	onSelf("Charge!", has(ann, aspects.OnPace, 100), does("Sword", 20, 6), nextRound(), bears(ann)),
	onSelf("Crush", does("Mace", 10, 3)).after(wears(bob, "5")),
	onSelf("Deadly Arrow", does("Bow", 10, 7), does("Bow", 10, 4)),
	onSelf("Deadly Dart", does("Javelin", 10, 7), does("Javelin", 10, 4)),
	onSelf("Death Resistance", injured(faces{20, 2}, sheet.WalkingWounded), bears(ann)),
	onSelf("Death Ward", injured(faces{20}, sheet.Dying)).after(given(ann, "Sanctify I", 0)),
	onSelf("Duelist's Edge", func(s *stage) {
		for _, who := range s.fight.Combatants {
			s.must(s.game.Declare(s.fight, who, table.Order{Action: table.AttackOnce, Manner: table.Manner{Weapon: "Sword"}}))
		}
		s.fight.Phase = "melee"
		if due := s.game.Due(s.fight); len(due) != 1 || due[0].Attacker != s.ann {
			s.Errorf("Ann's sword should strike alone, and %d blows are due", len(due))
		}
	}).after(wields(ann, "Sword")),
	// p. 63: Constitution 15 makes a roll of 17, which counts as 14.
	onSelf("Endurance", strikes(bob, "Sword", faces{10, 20, 4, 2, 5}, result{attack: 10, through: 4}),
		despite("Ride", "exhausted", -10, 15),
		edit(ann, func(own *sheet.Sheet) { own.Characteristics[table.Constitution] = 15 }), rolls(ann, "Constitution", faces{17}, 18, 14)),
	onSelf("Fleet Foot", has(ann, aspects.OnPace, 100)),
	onSelf("God Spear", does("Spear", 12, 6), does("Sword", 10, 4)),
	onSelf("God Spear", does("Spear", 14, 8)).after(champion(ann)),
	onSelf("Great Parry", strikes(bob, "Sword", faces{9, 3}, result{attack: 9, parry: 10}), strikes(bob, "Sword",
		faces{12, 3, 4, 10}, result{attack: 12, parry: 10, through: 3})),
	onSelf("Heart of the Whirlwind", strikes(bob, "Javelin", faces{5}, result{}), has(ann, table.Forbid, 0, "bow", table.Incoming),
		strikes(ann, "Javelin", faces{5}, result{})),
	onSelf("Javelins of Lightning", does("Javelin", 12, 6), does("Javelin", 12, 6), does("Javelin", 12, 6), does("Javelin", 10, 4)),
	onSelf("Lightning Blade", does("Sword", 12, 6), bears(ann, "Lightning Blade")).after(given(ann, "Black Blade of Death", 0)),
	// p. 72: a 10 to parry counts as 20, or 15.
	onSelf("Mind of Death", rolls(ann, "Shield Parry", faces{10}, 15, 20), rolls(ann, "Sword Attack", faces{13, 9}, 15, 23)),
	onSelf("Mind of the Warrior", rolls(ann, "Shield Parry", faces{10}, 15, 15), rolls(ann, "Sword Attack", faces{14, 9}, 15, 19),
		rolls(ann, "Archery", faces{10}, 15, 10)),
	// A huge foe's +10 to stay up is gone, so a 6 drops it on the better die of 7.
	onSelf("Monster Slayer", strikes(ann, "Sword", faces{10, 20, 2, 7, 6}, result{attack: 10, through: 7, down: true})).
		after(edit(bob, func(own *sheet.Sheet) { own.SizeClass = "huge" })),
	onSelf("MultiMissile", has(ann, table.ExtraShot, 0, "bow")),
	onSelf("Reflection", casts(bob, table.Casting{Spell: "Mystify I", Skill: 15}, faces{5, 9, 8}, ann), bears(bob, "Mystify I"),
		bears(ann, "Reflection")),
	// Her Power of 12 would fail on a 13. The lore of 15 takes it, and raises it to 14.
	onSelf("Shield I", suffers(3), casts(bob, table.Casting{Spell: "Mystify I", Skill: 15}, faces{14, 13}, ann), bears(ann, "Shield I")),
	onSelf("Shield II", suffers(2), rolls(ann, "Power", faces{13}, 14, 13, "spirit combat")),
	onSelf("Shield III", suffers(1)).after(given(ann, "Shield I", 0)),
	onSelf("Spirit of the Faithful I", rolls(ann, "Power", faces{5}, 17, 5, "spirit combat"), rolls(ann, "Power", faces{5}, 12, 5)),
	onSelf("Spirit of the Faithful III", rolls(ann, "Power", faces{5, 9}, 22, 5, "spirit combat")),
	onSelf("Spirit Warrior", rolls(ann, "Power", faces{5}, 12, 10, "spirit combat"), rolls(ann, "Sword Attack", faces{5}, 15, 5)),
	onSelf("Strongbow", does("Bow", 10, 6), bears(ann, "Strongbow")).after(given(ann, "MultiMissile", 0)),
	onSelf("Sure Shot", despite("Archery", "cover", -5, 15), despite("Archery", "tired", -5, 10)),
	onSelf("Trickster's Luck", twice("Climb"), nextRound(), bears(ann)),
}

func injured(shown faces, want sheet.Condition) step {
	return func(s *stage) {
		sheet.Of(s.ann).Drop(0)
		s.draws(shown, func(source dice.Source) { health.Injure(s.fight, s.ann, source) })
		is(ann, want)(s)
	}
}

// twice is the better of a failure and a 7.
func twice(skill string) step { return rolls(ann, skill, faces{20, 7}, 15, 7) }

// bonus is +Y/+Z on a skill of 15: the die that Y raises to 15 draws a second for a critical.
func bonus(skill string, y, z int) step {
	return rolls(ann, skill, faces{15 - y, 9}, 15, max(15, 15-y+z))
}

func skillIs(who role, skill string, want int) step { return rolls(who, skill, faces{2}, want, 2) }

func charm(level int) step {
	return edit(ann, func(own *sheet.Sheet) { own.Characteristics[table.Charm] = level })
}

var skillCases = []spellCase{
	onSelf("Art of the Deity", bonus("Ride", 1, 5), rolls(ann, "Cult Lore (Vijeta)", faces{10}, 15, 10, "cast")),
	onSelf("Bless I", skillIs(ann, "Ride", 16), skillIs(ann, "Climb", 15)),
	onSelf("Bless II", skillIs(ann, "Ride", 17)),
	// pp. 52, 57: 17 becomes 20.
	onSelf("Bless III", skillIs(ann, "Ride", 20)).
		after(given(ann, "Bless I", 0), edit(ann, func(own *sheet.Sheet) { own.Skills["Ride"] = 17 })),
	onSelf("Catseye", despite("Spot", "darkness", -10, 15)),
	onSelf("Charisma", skillIs(ann, "Charm", 17), has(ann, "influence", 1), bonus("Rhetoric", 1, 5)),
	onSelf("Coup d'Oeil", rolls(ann, "Military Lore", faces{16, 9}, 18, 21)),
	onSelf("Darksee", despite("Climb", "darkness", -10, 15), skillIs(ann, "Spot", 5)),
	onSelf("Darkwalk", bonus("Hide", 2, 5)),
	onSelf("Eloquence", twice("Rhetoric")),
	onSelf("Eye of the Eagle", twice("Spot")),
	onSelf("Fight Disease", rolls(ann, "Constitution", faces{20, 7}, 12, 7, "disease"), skillIs(ann, "Constitution", 12)),
	onSelf("Glamour of the Goddess", skillIs(ann, "Charm", 13), skillIs(ann, "Seduction", 15)).after(charm(13)),
	onSelf("Glamour of the Goddess", skillIs(ann, "Seduction", 16)).after(charm(14)),
	onSelf("Glamour of the Goddess", skillIs(ann, "Sing", 17)).after(charm(18)),
	onSelf("Glamour of the Goddess", skillIs(ann, "Seduction", 18)).after(charm(21)),
	onSelf("Godly Light", despite("Archery", "darkness", -10, 15)),
	onSelf("Health of the Bull", rolls(ann, "Constitution", faces{20, 7}, 12, 7), injured(faces{20, 2}, sheet.WalkingWounded)),
	onSelf("Horse Mastery", twice("Ride"), has(ann, table.OnSkill, 10, "ride limit")),
	onSelf("Inspiration", twice("Leadership")),
	onSelf("Justice of the Lawgiver", twice("Law Lore"), skillIs(ann, "Culture Lore", 15)),
	onSelf("Mariner's Sight", twice("Spot")),
	onSelf("Melt Into the Background", twice("Hide")),
	onSelf("Pathwatch", bonus("Spot", 1, 5), has(ann, table.Alert, 0)),
	onSelf("Seeing Behind the Mask", bonus("Insight", 1, 5), bonus("Intrigue", 1, 5)),
	onSelf("Skulking with Intent to Lurk", bonus("Hide", 2, 10)),
	onSelf("Soldier of the Deity", rolls(ann, "Ride", faces{3}, 15, 10), rolls(ann, "Climb", faces{3}, 15, 3)),
	onSelf("True Sight", rolls(ann, "Spot", faces{5}, 15, 15), rolls(ann, "Spot", faces{13}, 15, 23)),
	onSelf("Truthsaying", bonus("Insight", 2, 10)),
}
