package casting

// WeaponENC is that of the heaviest weapon that a spell for weapons will fall on.
func (p *Plan) WeaponENC() (enc int) {
	for _, target := range p.Targets() {
		weapon, _ := p.weaponOf(target)
		enc = max(enc, weapon.ENC)
	}
	return enc
}
