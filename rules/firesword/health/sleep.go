package health

import "lawspeaker/rules/firesword/sheet"

func (p *patient) sleep(drug string) {
	p.Down = true
	p.begin(sheet.Drugged, drug, p.fight.Now.NextSunrise())
	p.say("falls into a deep sleep · %s", drug)
}

// stir makes a sleeper's roll at dawn (p. 12). Only the one that wakes them is told.
// Someone too frail for any face to succeed wakes regardless.
func (p *patient) stir(drug string) {
	told := len(p.account)
	if roll := p.rollConstitution(drug, 0, PoisonTag); roll.Succeeded() || roll.Effective <= 1 {
		p.account[told].Text = p.who.Name + " wakes on " + p.fight.Now.String()
		return
	}
	p.account = p.account[:told]
	p.begin(sheet.Drugged, drug, p.fight.Now.NextSunrise())
}
