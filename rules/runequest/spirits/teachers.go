package spirits

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// The least presents, in lunars, for a shaman's friendship and for an ability.
const friendshipGift, abilityGift = 500, 1000

// The dates of becoming an assistant, of a fumbled request for a spell, and on which a spell that was asked for is ready.
const apprenticed, spurned, promised = "became an assistant", "spurned by the shaman", "promised a spell"

// A Request is what someone asks of a shaman.
type Request struct {
	// Stranger names a shaman who is not of the applicant's tribe or cult.
	Stranger string
	// Gift is in lunars, and 0 for the least that is usual.
	Gift int
	// Spell is of so many Points. With none, the GM prices the present.
	Spell  spells.Spell
	Points int
}

func (q Request) befriended() string { return "befriended " + names.Fold(q.Stranger) }

func (q Request) purchased() string { return "bought a spell from " + names.Fold(q.Stranger) }

// promise names the date of this request. One that names no spell is good for any.
func (q Request) promise() string {
	if q.Points == 0 {
		return promised
	}
	return fmt.Sprintf("%s: %s %d", promised, q.Spell.Name, q.Points)
}

// promiseFor finds the request that covers a spell of so many points. Failing that, it lists the spells that were asked for.
func promiseFor(s *sheet.Sheet, spell string, points int) (event string, others []string) {
	for _, date := range s.Dates {
		asked, isOne := strings.CutPrefix(date.Event, promised+": ")
		if !isOne {
			continue
		}
		if name, size := spells.CutPoints(asked); name == spell && size >= points {
			return date.Event, nil
		}
		others = append(others, asked)
	}
	return promised, others
}

func (q Request) checkFriend(r *sheet.Rite) error {
	if _, friends := r.Sheet.Since(q.befriended(), r.Now); q.Stranger != "" && !friends {
		return refusal.Newf("%s must first befriend %s, which the GM grants: /shaman seek for:friendship stranger:%s",
			r.Who.Name, q.Stranger, q.Stranger)
	}
	return nil
}

func (q Request) gift(least int) (int, error) {
	if q.Gift != 0 && q.Gift < least {
		return 0, refusal.Newf("That takes presents worth at least %d L.", least)
	}
	return cmp.Or(q.Gift, least), nil
}

// Befriend is the GM's word that gifts and deeds have won a strange shaman over.
func Befriend(r *sheet.Rite, q Request) error {
	gift, tooSmall := q.gift(friendshipGift)
	switch _, friends := r.Sheet.Since(q.befriended(), r.Now); {
	case !r.ByGM:
		return refusal.Newf("Friendship takes weeks of kindness, and a gift worth %d L or a season's income. The GM says when it is won.",
			friendshipGift)
	case q.Stranger == "":
		return refusal.Newf("Name the shaman: /shaman seek for:friendship stranger:Old Crow")
	case friends:
		return refusal.Newf("%s and %s are friends already.", r.Who.Name, q.Stranger)
	case tooSmall != nil:
		return tooSmall
	}
	r.Sheet.Note(q.befriended(), r.Now)
	r.Announce("%s befriends %s, with a gift worth %d L.", r.Who.Name, q.Stranger, gift)
	r.AskGM("It takes weeks or seasons among the tribe. The gift should be a season's income, if that seems more to the shaman.")
	return casting.Pay(r, gift)
}

// Apply asks a shaman to take the character on as an assistant.
func Apply(r *sheet.Rite, q Request) error {
	if err := cmp.Or(r.Sheet.CheckCalling(cults.Shaman), q.checkFriend(r)); err != nil {
		return err
	}
	if r.Sheet.Assistant || r.Sheet.IsShaman() {
		return refusal.Newf("%s is past that already.", r.Who.Name)
	}
	if !casting.Roll(r, r.Sheet.Times(table.Power, 1)).Succeeded() {
		return r.Fail("The shaman turns %s away.", r.Who.Name)
	}
	r.Sheet.Assistant = true
	r.Sheet.Note(apprenticed, r.Now)
	r.Announce("%s becomes a shaman's assistant.", r.Who.Name)
	r.Say("Each week has four days of duties, one of practice and one of training. The shaman teaches spirit magic, and for free " +
		"Summon, Ceremony, Enchant, Spirit Combat, Spirit Lore and Spirit Sense. After a year, /spirit fetch can awaken a fetch.")
	return nil
}

// Petition asks a shaman for a spell: one's own, on a roll, or a befriended stranger, who takes weeks.
func Petition(r *sheet.Rite, q Request) error {
	if err := cmp.Or(q.checkFriend(r), q.checkSpell(r)); err != nil {
		return err
	}
	if ago, was := r.Sheet.Since(spurned, r.Now); was && ago < table.Year && q.Stranger == "" {
		return refusal.Newf("The shaman will hear %s again in %s.", r.Who.Name, (table.Year - ago).Span())
	}
	if err := q.present(r); err != nil {
		return err
	}
	unit := table.Week
	if q.Stranger != "" {
		r.Sheet.Note(q.purchased(), r.Now)
		r.AskGM("An outsider pays extra for the shaman's spells in the fight, and for an exorcism after it.")
	} else if roll := casting.Roll(r, r.Sheet.Times(table.Power, 5)); roll.Level == table.Fumble {
		r.Sheet.Note(spurned, r.Now)
		return r.Fail("The shaman keeps the gift, and teaches %s nothing for a year.", r.Who.Name)
	} else if roll.Succeeded() {
		unit = table.Day
	}
	wait := table.GameTime(r.Source.Roll(10)) * unit
	r.Sheet.Note(q.promise(), r.Now+wait)
	r.Announce("The shaman will teach %s within %s.", r.Who.Name, wait.Span())
	r.Say("Then /spirit learn fights the spell's spirit. Whoever turns a spell on the tribe is visited by the shaman's spirits.")
	r.AskGM("A large or rare spell takes longer to find.")
	r.NoteTime(wait)
	return nil
}

// Receive is Learn for someone who has to apply to a shaman, unless they are one or serve one.
func Receive(r *sheet.Rite, spell spells.Spell, points int) error {
	s := r.Sheet
	promise, others := promiseFor(s, spell.Name, points)
	waited, applied := s.Since(promise, r.Now)
	ago, wasSpurned := s.Since(spurned, r.Now)
	var bar string
	switch {
	case s.IsShaman() || s.Assistant:
	case applied && waited < 0:
		bar = "The shaman needs up to " + (-waited).Span() + " more to find the spell."
	case applied:
		s.Forget(promise)
	case len(others) > 0:
		bar = "The present was for " + prose.And(others) + ". Ask for another with /shaman seek for:spell."
	case wasSpurned && ago < table.Year:
		bar = "The shaman will teach " + r.Who.Name + " nothing for " + (table.Year - ago).Span() + " more."
	default:
		r.AskGM("A shaman teaches only after a present and a wait, and a stranger only once befriended: /shaman seek for:spell.")
	}
	if err := casting.Waive(r, bar); err != nil {
		return err
	}
	return Learn(r, spell, points)
}

func (q Request) checkSpell(r *sheet.Rite) error {
	if q.Points == 0 {
		return nil
	}
	return mayMemorize(r, q.Spell, q.Points)
}

// present pays for a spell: half its price in the tribe, and double for the first that a stranger buys, and half for any later one.
func (q Request) present(r *sheet.Rite) error {
	_, familiar := r.Sheet.Since(q.purchased(), r.Now)
	if q.Points == 0 && q.Gift == 0 {
		r.AskGM("The shaman expects a present that suits the spell, at half the normal rate from a stranger who has bought one before.")
		return nil
	}
	price := battle.ListPrice(r.Sheet.Homebrew, r.Sheet.Battle.Ready(q.Spell.Name), q.Points)
	if q.Stranger == "" || familiar {
		price /= 2
	} else {
		price *= 2
	}
	gift, err := q.gift(price)
	if err != nil {
		return err
	}
	r.Say("The present is worth %d L.", gift)
	return casting.Pay(r, gift)
}

// Entreat asks a befriended stranger for an ability.
func Entreat(r *sheet.Rite, q Request) error {
	if !r.Sheet.IsShaman() {
		return refusal.Newf("Only a shaman is taught an ability, and %s has no fetch. /spirit fetch awakens one.", r.Who.Name)
	}
	gift, tooSmall := q.gift(abilityGift)
	if err := cmp.Or(q.checkFriend(r), tooSmall); err != nil {
		return err
	}
	if purse := r.Sheet.Lunars; purse != nil && *purse < gift {
		return refusal.Newf("That takes presents worth %d L, and %s has %d.", gift, r.Who.Name, *purse)
	}
	if q.Stranger == "" {
		r.AskGM("A strange shaman must first be befriended.")
	}
	if !casting.Roll(r, r.Sheet.Times(table.Power, 1)).Succeeded() {
		return r.Fail("The shaman keeps the secret from %s.", r.Who.Name)
	}
	r.Announce("The shaman will teach %s an ability, for presents worth %d L.", r.Who.Name, gift)
	r.AskGM("Some abilities never leave the tribe. /shaman ability gives one.")
	return casting.Pay(r, gift)
}
