package textfile_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/textfile"
)

func TestDecode(t *testing.T) {
	long := strings.Repeat("Hide 17\n", 500)
	for name, c := range map[string]struct{ file, want string }{
		"UTF-8 at the very end":  {"Zo\xc3\xab", "Zoë"},
		"UTF-8 after much ASCII": {long + "Zo\xc3\xab\n", long + "Zoë\n"},
		"UTF-8 with a mark":      {"\xef\xbb\xbfZo\xc3\xab", "Zoë"},
		"UTF-16 LE":              {"\xff\xfeZ\x00o\x00\xeb\x00", "Zoë"},
		"UTF-16 BE":              {"\xfe\xff\x00Z\x00o\x00\xeb", "Zoë"},
		"a separate accent":      {"Zoe\u0308", "Zoë"},
		"line ends":              {"a\r\nb\rc\n", "a\nb\nc\n"},
	} {
		if got, err := textfile.Decode([]byte(c.file)); err != nil || got != c.want {
			t.Errorf("%s: got %.40q, %v", name, got, err)
		}
	}
	if _, err := textfile.Decode([]byte("PK\x03\x04\x14\x00")); !refusal.Is(err) {
		t.Errorf("a workbook gave %v", err)
	}
}

func TestAnAmbiguousEncodingIsRefusedByLine(t *testing.T) {
	long := strings.Repeat("Zoë 17\r\n", 2000)
	for name, line := range map[string]string{
		"Windows-1252": "Zo\xeb", "Windows-1251": "\xc7\xee\xff 5", "Mac Roman": "Zo\x91 5", "Shift JIS": "\x8c\x95 5",
		"a cut letter": "Zo\xc3",
	} {
		for _, mark := range []string{"", "\ufeff"} {
			if _, err := textfile.Decode([]byte(mark + long + line)); !refusal.Is(err) || !strings.Contains(err.Error(), "Line 2001 ") {
				t.Errorf("%s gave %v", name, err)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xff\xfeZ\x00o\x00\xeb"))
	f.Add([]byte("Zo\xc3\xab \xeb\r\n"))
	f.Fuzz(func(t *testing.T, file []byte) {
		if text, err := textfile.Decode(file); err == nil && (!utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00")) {
			t.Errorf("got %q", text)
		}
	})
}
