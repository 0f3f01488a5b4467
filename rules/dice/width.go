package dice

import "unicode/utf16"

// width measures text in UTF-16 code units, as chat services do.
func width(text string) int {
	units := 0
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

func fits(text string, limit int) bool { return len(text) <= limit || width(text) <= limit }

// cut shortens text to limit, ending it with an ellipsis if anything was lost.
func cut(text string, limit int) string {
	if fits(text, limit) {
		return text
	}
	units := 0
	for offset, r := range text {
		units += utf16.RuneLen(r)
		if units >= limit && limit > 0 {
			return text[:offset] + "…"
		}
	}
	return ""
}
