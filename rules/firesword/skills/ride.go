package skills

import (
	"strings"

	"lawspeaker/rules/table"
)

// Ride is a different skill for each mount (p. 17). A cult that teaches it for horses only lists RideHorse.
const (
	Ride      = "Ride"
	RideHorse = "Ride (Horse)"
)

// IsForHorses is true of a Ride that names a kind of horse, or no mount.
func IsForHorses(skill string) bool {
	if !strings.EqualFold(table.BaseSkill(skill), Ride) {
		return false
	}
	mount := strings.ToLower(table.Speciality(skill))
	return mount == "" || strings.Contains(mount, "horse")
}
