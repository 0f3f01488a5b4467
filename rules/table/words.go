package table

import "lawspeaker/rules/prose"

// A Worded type lists its words. Homebrew may also use any that the book's own data gives the type.
type Worded interface{ Words() []string }

// WordsOf spells out some constants, for Worded.
func WordsOf[Word ~string](words ...Word) []string {
	return prose.Each(words, func(word Word) string { return string(word) })
}

// Words implements Worded.
func (Characteristic) Words() []string { return WordsOf(Characteristics...) }

// Words implements Worded. A game's own aspects are known by their use in its data.
func (Aspect) Words() []string {
	return WordsOf(OnSkill, SkillCap, Offset, OnDie, OnOvercome, OnValue, ValueFloor, ValueCap, OnLevel, BestOfTwo, WorstOfTwo,
		OnDamage, ExtraDie, OnArmor, ParryArmor, Shrug, OnStand, StandDie, SecondStandDie, StandSave,
		OnActions, Forbid, Alert, SureResistance, ExtraShot)
}
