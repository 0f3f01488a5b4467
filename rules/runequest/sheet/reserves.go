package sheet

import "fmt"

// A Reserve is magic points that a character can spend besides their own: a Vessel's, a familiar's, a spirit's or a fetch's.
type Reserve struct {
	Name string
	// Power is what it holds when full, and regains in a day.
	Power int
	Spent *int
	// Keep is what it should not fall below while there is anything else to spend.
	Keep int
	// Away is out of reach for now.
	Away bool
}

// Left is what can be drawn from it.
func (r Reserve) Left() int {
	if r.Away {
		return 0
	}
	return max(0, r.Power-*r.Spent)
}

// Reserves are in the order in which they are drawn on.
func (s *Sheet) Reserves() (all []Reserve) {
	if s.VestedPower > 0 {
		all = append(all, Reserve{
			Name: "Vessel", Power: s.Uncommitted(), Spent: &s.VesselSpent, Away: !s.HasVessel() || s.IsDiscorporate(),
		})
	}
	if f := s.Familiar; f != nil {
		all = append(all, Reserve{Name: f.Name, Power: f.Power, Spent: &f.Spent, Away: f.Away})
	}
	strongest := 0
	for at := range s.Spirits {
		if spirit := &s.Spirits[at]; spirit.Trapped {
			// A spirit is left its last point, without which it would be no more.
			all = append(all, Reserve{Name: spirit.Name, Power: spirit.Power - 1, Spent: &spirit.Spent, Away: s.HasLostTrapping()})
			strongest = max(strongest, spirit.Points())
		}
	}
	if s.Fetch > 0 {
		all = append(all, Reserve{Name: "fetch", Power: s.Fetch, Spent: &s.FetchSpent, Keep: strongest})
	}
	return all
}

func (s *Sheet) Reserved() (points int) {
	for _, reserve := range s.Reserves() {
		points += reserve.Left()
	}
	return points
}

// OwnFuel is the character's own magic points for spells. Out of the body, a shaman has only those of the fetch and its spirits.
func (s *Sheet) OwnFuel() int {
	if s.IsAdrift() {
		return 0
	}
	return s.MagicPoints()
}

// DrawReserves takes what it can of a cost, and says from where. It lets a trapped spirit escape only to keep the
// character conscious. The rest is for the caller to take from their own magic points.
func (s *Sheet) DrawReserves(cost int) (rest int, sources []string) {
	for at := range s.Reserves() {
		reserve := s.Reserves()[at]
		spare := max(reserve.Left()-reserve.Keep, cost-max(0, s.OwnFuel()-1))
		if drawn := min(cost, reserve.Left(), spare); drawn > 0 {
			*reserve.Spent, cost = *reserve.Spent+drawn, cost-drawn
			sources = append(sources, fmt.Sprintf("%d from %s", drawn, reserve.Name))
		}
	}
	for _, name := range s.LoseSpirits() {
		sources = append(sources, name+" escapes")
	}
	return cost, sources
}
