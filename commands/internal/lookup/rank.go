// Package lookup answers a few words, or a plain question, with a game's rules and commands.
package lookup

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// How much a word counts, by where it stands.
const (
	inName     = 4.0
	inKeywords = 3.5
	inSummary  = 1.3
	inDetails  = 0.6
)

const (
	// bySynonym is what a word counts for when another was said.
	bySynonym = 0.85
	// later is what each word counts for beside the one before it: a question's verb comes first.
	later = 0.85
	// nearEnough is the share of the best score below which a hit is far-fetched.
	nearEnough = 0.3
	maxHits    = 8
)

// A page is one rule or command, as it is searched.
type page struct {
	Hit
	// weights has each stem, and prior says how likely its sort is to be what is asked for.
	weights map[string]float64
	prior   float64
}

// index adds some words. A word of a short name says more than one of a long name.
func (p *page) index(text string, weight float64, isName bool) {
	found := stems(text)
	if isName {
		weight /= math.Sqrt(float64(len(found)))
	}
	for _, stem := range found {
		p.weights[stem] = max(p.weights[stem], weight)
	}
}

// rarities weighs each stem of a question by how few pages have it.
func rarities(pages []*page, terms []term) map[string]float64 {
	rarity := map[string]float64{}
	for _, each := range terms {
		for _, stem := range append([]string{each.stem}, each.meaning...) {
			holders := 0
			for _, p := range pages {
				if p.weights[stem] > 0 {
					holders++
				}
			}
			rarity[stem] = math.Log(1 + float64(len(pages))/float64(1+holders))
		}
	}
	return rarity
}

// score favors a page that has more of the terms.
func (p *page) score(terms []term, rarity map[string]float64) float64 {
	total, matched, emphasis := 0.0, 0.0, 1.0
	for _, each := range terms {
		meant := 0.0
		for _, stem := range each.meaning {
			meant += p.weights[stem] * rarity[stem] * bySynonym / math.Sqrt(float64(len(each.meaning)))
		}
		if best := max(meant, p.weights[each.stem]*rarity[each.stem]); best > 0 {
			total += best * emphasis
			matched++
		}
		emphasis *= later
	}
	return total * matched * p.prior
}

// isUnknownName reports whether two words name something that is nowhere. What shares just one of them would be far-fetched.
func isUnknownName(pages []*page, question string, terms []term) bool {
	isUnknown := func(each term) bool {
		return each.meaning == nil && !slices.ContainsFunc(pages, func(p *page) bool { return p.weights[each.stem] > 0 })
	}
	return len(strings.Fields(question)) == 2 && slices.ContainsFunc(terms, isUnknown)
}

// rank lists the best first. Favor multiplies the score of commands.
func rank(pages []*page, question string, favor float64) (hits []Hit) {
	terms := termsOf(question)
	rarity := rarities(pages, terms)
	if isUnknownName(pages, question, terms) {
		return nil
	}
	for _, p := range pages {
		hit := p.Hit
		hit.score = p.score(terms, rarity)
		if hit.IsCommand {
			hit.score *= favor
		}
		if hit.score > 0 {
			hits = append(hits, hit)
		}
	}
	slices.SortStableFunc(hits, func(a, b Hit) int { return cmp.Compare(b.score, a.score) })
	hits = hits[:min(len(hits), maxHits)]
	if far := slices.IndexFunc(hits, func(hit Hit) bool { return hit.score < hits[0].score*nearEnough }); far > 0 {
		return hits[:far]
	}
	return hits
}
