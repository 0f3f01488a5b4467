package sorcery

import (
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
)

func planAptitude(p *casting.Plan) error {
	p.Shape = sheet.FollowCharacteristic
	return nil
}
