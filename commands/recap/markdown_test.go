package recap

import "testing"

func TestTextStaysText(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"Priscus · Hide 17 − 5 (tired)": "Priscus · Hide 17 − 5 (tired)",
		"# big":                         `\# big`,
		"    - item":                    `\- item`,
		"12. item":                      `12\. item`,
		"===":                           `\===`,
		"<img src=x> &amp;":             `\<img src=x\> \&amp;`,
		"![a](b) `c` \\":                "!\\[a\\](b) \\`c\\` \\\\",
		"https://a.example www.example": `https:\//a.example www\.example`,
	} {
		var p page
		p.line("", typed)
		if p.String() != want+"\n" {
			t.Errorf("%q became %q, want %q", typed, p.String(), want)
		}
	}
}
